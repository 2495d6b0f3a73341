/** How a bot wages war. Worths are counted in Infantry. */
export interface Weights {
  /** How keen it is on each kind of mission. */
  raid: number;
  siege: number;
  hunt: number;
  guard: number;
  garrison: number;
  /** Standing outside a castle's wall, which keeps the ring from closing for a turn. */
  ward: number;
  bodyguard: number;
  /** A side's last manor, as a share of the game. */
  ownManors: number;
  enemyManors: number;
  /** Attackers sent for each defender, and defenders posted for each attacker. */
  overkill: number;
  cover: number;
  /** What is left of a mission's worth for each soldier beyond those it needs, and for each turn's march. */
  surplus: number;
  patience: number;
  /** How much an enemy counts who is two turns away. */
  foresight: number;
  /** Enemies that it expects at each building with none in sight. Without a standing watch, the first to rush wins. */
  vigilance: number;
  /** Added to the worth of any fight. */
  zeal: number;
  cavalry: number;
  /** What half a centimetre nearer to his aim is worth to a soldier. */
  haste: number;
  /** How hard the General and a captor keep away from the enemy. */
  caution: number;
  /** Its General rides behind the vanguard, and does not stay at home. */
  leads: boolean;
  /** The share of its soldiers that it forgets to move. */
  sloth: number;
}

const medium: Weights = {
  raid: 2,
  siege: 7,
  hunt: 1.8,
  guard: 1.5,
  garrison: 0.8,
  ward: 1.8,
  bodyguard: 0.2,
  ownManors: 0.1,
  enemyManors: 0.03,
  overkill: 1.4,
  cover: 0.6,
  surplus: 0.3,
  patience: 0.64,
  foresight: 0.26,
  vigilance: 0,
  zeal: 0.2,
  cavalry: 1,
  haste: 0.15,
  caution: 0.3,
  leads: true,
  sloth: 0.25,
};

const easy: Weights = { ...medium, bodyguard: 0, caution: 0.1, sloth: 0.65 };

const hard: Weights = {
  raid: 9,
  siege: 13,
  hunt: 1.5,
  guard: 5,
  garrison: 1.4,
  ward: 0.2,
  bodyguard: 1.8,
  ownManors: 0.5,
  enemyManors: 0.7,
  overkill: 2.5,
  cover: 0.45,
  surplus: 0.17,
  patience: 0.6,
  foresight: 0.35,
  vigilance: 1.5,
  zeal: 0.3,
  cavalry: 1,
  haste: 0.15,
  caution: 0.2,
  leads: false,
  sloth: 0,
};

export const WEIGHTS = { easy, medium, hard };
