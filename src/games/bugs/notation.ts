export const MOVE_TEXTS = ['draw', 'stop'];
