import type { ReactElement } from 'react';
import type { Overview, PlayerClass, Race } from '../../../worker/contract';
import { Select } from '../../controls/inputs';
import { integerParam } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';

export interface Character {
  readonly race: Race | undefined;
  readonly playerClass: PlayerClass | undefined;
}

/** The race and class in the URL; else the first of each. */
export function useCharacter({ races, classes }: Overview): Character {
  const { params } = useRoute();
  return {
    race: races.find(({ id }) => id === integerParam(params['race'])) ?? races[0],
    playerClass: classes.find(({ id }) => id === integerParam(params['class'])) ?? classes[0],
  };
}

/** Pandaren and dracthyr come once for each side, under one name. */
export function distinctName(all: readonly PlayerClass[], { id, name }: PlayerClass): string {
  return all.some((other) => other.name === name && other.id !== id) ? `${name} (ID ${id})` : name;
}

interface CharacterSelectProps {
  readonly label: string;
  readonly param: 'race' | 'class';
  readonly choices: readonly PlayerClass[];
  readonly chosen: PlayerClass | undefined;
}

export function CharacterSelect({ label, param, choices, chosen }: CharacterSelectProps): ReactElement {
  return (
    <Select
      label={label}
      value={chosen?.id}
      options={choices.map((choice) => ({ value: choice.id, label: distinctName(choices, choice) }))}
      onChange={(id) => setParams({ [param]: String(id) }, 'push')}
    />
  );
}
