/** Runs of consecutive IDs, by the first. IDs have kept their meaning since the builds that named them. */
const RUNS: Readonly<Record<number, string>> = {
  0: 'Stand Death Spell Stop Walk Run Dead Rise StandWound CombatWound CombatCritical',
  11: 'ShuffleLeft ShuffleRight Walkbackwards Stun',
  16: 'AttackUnarmed Attack1H Attack2H Attack2HL ParryUnarmed Parry1H Parry2H Parry2HL ShieldBlock',
  25: 'ReadyUnarmed Ready1H Ready2H Ready2HL ReadyBow Dodge SpellPrecast SpellCast SpellCastArea',
  36: 'Block JumpStart Jump JumpEnd Fall SwimIdle Swim SwimLeft SwimRight SwimBackwards',
  46: 'AttackBow FireBow ReadyRifle AttackRifle Loot',
  51: 'ReadySpellDirected ReadySpellOmni SpellCastDirected SpellCastOmni BattleRoar',
  57: 'Special1H Special2H ShieldBash EmoteTalk EmoteEat EmoteWork',
  66: 'EmoteBow EmoteWave EmoteCheer EmoteDance EmoteLaugh EmoteSleep',
  73: 'EmoteRude EmoteRoar EmoteKneel EmoteKiss EmoteCry EmoteChicken EmoteBeg EmoteApplaud EmoteShout',
  82: 'EmoteFlex EmoteShy EmotePoint',
  87: 'AttackOff',
  89: 'Sheath HipSheath Mount RunRight RunLeft MountSpecial Kick',
  96: 'SitGroundDown SitGround SitGroundUp SleepDown Sleep SleepUp SitChairLow SitChairMed SitChairHigh',
  107: 'AttackThrown ReadyThrown',
  113: 'EmoteSalute KneelStart KneelLoop KneelEnd',
  119: 'StealthWalk StealthStand Knockdown',
  124: 'ChannelCastDirected ChannelCastOmni Whirlwind Birth',
  131: 'Drown Drowned FishingCast FishingLoop Fly',
  143: 'Sprint InFlight Spawn Close Closed Open Opened Destroy Destroyed Rebuild',
  157: 'Despawn Hold Decay',
  185: 'EmoteYes EmoteNo',
  192: 'LiftOff Hover',
  200: 'Land Submerge Submerged',
  223: 'StealthRun Emerge',
};

const NAMES: ReadonlyMap<number, string> = new Map(
  Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(' ').map((name, at) => [Number(first) + at, name] as const),
  ),
);

/** For tables without names. A flying animation, which has `groundTwin`, is named after that. */
export function knownName(id: number, groundTwin?: number): string | undefined {
  const twin = NAMES.get(groundTwin ?? -1);
  return NAMES.get(id) ?? (twin && `Fly${twin}`);
}
