import type { ReactElement } from 'react';
import { useQuery } from '../client/use-query';
import { Select } from '../controls/select';
import { choose, useWorkspace } from '../workspace/workspace-store';

export function BuildSelect(): ReactElement {
  const chosen = useWorkspace((state) => state.choices.build);
  const summary = useWorkspace((state) => state.summary);
  const detected = summary?.main.buildLabel;
  const options = [
    { value: undefined, label: detected ? `${detected} (detected)` : 'Unknown' },
    ...(summary?.buildChoices ?? []).map(({ build, label }) => ({ value: build, label })),
  ];
  return (
    <Select label="Build" value={chosen} options={options} onChange={(build) => choose(() => ({ build }))} />
  );
}

export function LocaleSelect(): ReactElement {
  const chosen = useWorkspace((state) => state.choices.localeSlot);
  const names = useWorkspace((state) => state.summary?.localeNames) ?? [];
  const filled = useQuery('workspace.filledLocale', {}).data;
  const options = [
    { value: undefined, label: filled ? `${filled} (filled)` : 'Automatic' },
    ...names.map((name, slot) => ({
      value: slot,
      label: name.startsWith('slot') ? `Slot ${slot}` : `${name}, slot ${slot}`,
    })),
  ];
  return (
    <Select
      label="Locale"
      value={chosen}
      options={options}
      onChange={(localeSlot) => choose(() => ({ localeSlot }))}
    />
  );
}
