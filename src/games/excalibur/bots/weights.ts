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
  /** A side loses only with the last of a kind. So its rearmost is worth at least this share of the whole kind. */
  stronghold: number;
  /** What its other farms and manors, and its other castles, are worth, as a share of their plain worth. */
  outposts: number;
  outerCastles: number;
  /** How much more a building's guard is worth for each enemy that is coming, up to three. */
  alarm: number;
  /** The same for a castle. */
  siegeAlarm: number;
  /** What it is worth that the General stands guard on the last farm, for each enemy that is coming. */
  lastStand: number;
  /** The most that his mission may be worth to one soldier, against his own life and the fights on his way. */
  mostShare: number;
  /** It calls off a siege for which it cannot spare four soldiers. */
  callsOff: boolean;
  /** The prices of the two Generals in a fight. */
  ownGeneral: number;
  enemyGeneral: number;
  /** What half a centimetre nearer to his post is worth to the General. */
  homing: number;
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
  /** The weights that it changes to while the enemy leaves his home unguarded. */
  againstRush?: Weights;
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
  stronghold: 0,
  outposts: 1,
  outerCastles: 1,
  alarm: 0,
  siegeAlarm: 0,
  lastStand: 0,
  mostShare: 8,
  callsOff: false,
  ownGeneral: 20,
  enemyGeneral: 18,
  homing: 0.1,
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

/** It guards little, so that its games end. */
const easy: Weights = { ...medium, guard: 0.4, garrison: 0.2, ward: 0.4, bodyguard: 0, caution: 0.1, sloth: 0.62 };

/** Against a rush, guards everywhere are overrun. So it holds one farm and one castle, and races for the enemy's farms. */
const counterattack: Weights = {
  raid: 16,
  siege: 11,
  hunt: 1.7,
  guard: 3.5,
  garrison: 0.7,
  ward: 1.1,
  bodyguard: 0.9,
  ownManors: 0.45,
  enemyManors: 0.85,
  stronghold: 0.35,
  outposts: 0.15,
  outerCastles: 0.3,
  alarm: 0.65,
  siegeAlarm: 1.2,
  lastStand: 3,
  mostShare: 12,
  callsOff: true,
  ownGeneral: 18,
  enemyGeneral: 18,
  homing: 0.035,
  overkill: 1.7,
  cover: 0.33,
  surplus: 0.15,
  patience: 0.85,
  foresight: 0.44,
  vigilance: 0.5,
  zeal: 0.45,
  cavalry: 0.45,
  haste: 0.075,
  caution: 0.2,
  leads: false,
  sloth: 0,
};

const hard: Weights = {
  ...medium,
  raid: 9,
  siege: 13,
  hunt: 1.5,
  guard: 5,
  garrison: 1.4,
  ward: 0.2,
  bodyguard: 1.8,
  ownManors: 0.5,
  enemyManors: 0.7,
  enemyGeneral: 15,
  homing: 0.03,
  overkill: 2.5,
  cover: 0.45,
  surplus: 0.17,
  patience: 0.6,
  foresight: 0.35,
  vigilance: 1.5,
  zeal: 0.3,
  caution: 0.2,
  leads: false,
  sloth: 0,
  againstRush: counterattack,
};

export const WEIGHTS = { easy, medium, hard };
