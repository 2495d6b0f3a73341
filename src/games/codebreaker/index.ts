// Not built yet.
export default undefined as never;
