import { useEffect, useState, type ComponentType, type ReactElement } from 'react';

/** As React's `lazy`, without suspending: React holds back what has suspended for 300 ms, however soon it loads. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactElement | undefined {
    const [outcome, setOutcome] = useState<{ error?: Error }>();
    useEffect(() => {
      async function fetchCode(): Promise<void> {
        try {
          Loaded = await load();
          setOutcome({});
        } catch (error) {
          setOutcome({ error: error instanceof Error ? error : new Error(String(error)) });
        }
      }
      if (!Loaded) void fetchCode();
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded && <Loaded {...props} />;
  };
}
