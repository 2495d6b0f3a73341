// What the bundler puts round a designer's game. The package does not export it.
export { locateErrors } from '../engine/locate-errors.ts';
