// jStat has no types of its own. These are the functions that we use.
declare module 'jstat' {
  const jStat: {
    normal: {
      cdf(x: number, mean: number, deviation: number): number;
      inv(p: number, mean: number, deviation: number): number;
    };
    studentt: { inv(p: number, freedom: number): number };
  };
  export default jStat;
}
