import { useEffect, useState, type ComponentType, type ReactElement } from 'react';

/** As React's `lazy`, without suspending: React holds back what has suspended for 300 ms, however soon it loads. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  let Loaded: ComponentType | undefined;
  return function OnDemand(): ReactElement | undefined {
    const [outcome, setOutcome] = useState<{ error?: Error }>();
    useEffect(() => {
      async function fetchView(): Promise<void> {
        try {
          Loaded = await load();
          setOutcome({});
        } catch (error) {
          setOutcome({ error: error instanceof Error ? error : new Error(String(error)) });
        }
      }
      if (!Loaded) void fetchView();
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded && <Loaded />;
  };
}
