import type { LayoutSpec } from '../notation/define-table';

const ALPHA = 'ID PlayerClass DamageBonusStat DisplayPower PetNameToken:string Name_lang';
const MIDDLE = `DisplayPower PetNameToken:string Name_lang Name_female_lang Name_male_lang Filename:string
  SpellClassSet Flags`;
const ATTACK_POWER = 'AttackPowerPerStrength AttackPowerPerAgility RangedAttackPowerPerAgility';
const PANDARIA = `ID ${MIDDLE} CinematicSequenceID ${ATTACK_POWER} DefaultSpec CreateScreenFileDataID
  SelectScreenFileDataID LowResScreenFileDataID IconFileDataID`;

export const CHR_CLASSES_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368', columns: ALPHA },
  { builds: '1.10.0.5195-1.12.3.6141', columns: `${ALPHA} Filename:string SpellClassSet Flags` },
  { builds: '2.4.0.8089-3.0.1.8471', columns: `ID DamageBonusStat ${MIDDLE}` },
  {
    builds: '3.0.1.8681-3.3.5.12340',
    columns: `ID DamageBonusStat ${MIDDLE} CinematicSequenceID Required_expansion`,
  },
  {
    builds: '4.0.0.11792-4.3.4.15595',
    columns: `ID ${MIDDLE} CinematicSequenceID Required_expansion ${ATTACK_POWER}`,
  },
  { builds: '5.0.4.16016-6.0.1.18179', columns: PANDARIA },
  { builds: '6.2.4.21315-6.2.4.21742', columns: `${PANDARIA} Unknown` },
];
