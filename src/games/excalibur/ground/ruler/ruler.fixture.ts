import { spotAt, spotName } from '../../map/spots.ts';
import { Field } from '../../war.fixture.ts';
import { Surroundings } from './surroundings.ts';

export const spot = (text) => spotAt(...text.split(',').map(Number));

/** A position for the ruler. The square in column 3 and row 2 has its centre at 25,15. */
export class Cloth extends Field {
  constructor(rows, extra = {}) {
    super(rows, { ground: 'ruler', ...extra });
  }

  /** Shifts soldiers by hand, each given as "FROM TO". */
  shift(...ways) {
    for (const [from, to] of ways.map((way) => way.split(' '))) this.war.at[this.war.at.indexOf(spot(from))] = spot(to);
    return this;
  }

  /** Why a batch is refused, or nothing. It is not played. */
  refused(...moves) {
    try {
      this.match.tryMove(this.war.turn, moves);
    } catch (error) {
      if (error.name !== 'InputError') throw error;
      return error.message;
    }
  }

  crowd(text) {
    return this.war.at.filter((at) => spotName(at) === text).length;
  }

  around(text) {
    return new Surroundings(this.war, this.war.at.indexOf(spot(text)));
  }
}
