import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** A project's files stay together, so that a worker can pass from one to the next. Those with many short files come last. */
const PROJECTS = ['system', 'unit', 'install', 'services', 'browser'];
const SLOWEST = [
  'test/designer/gallery',
  'test/designer/own-game',
  'test/server/chaos',
  'test/lab/verdict',
  'test/server/faults-in-running',
  'battle-bugs/bots/bots',
  'excalibur/bots/bots',
  'lab/findings/report',
  'test/browser/gallery',
  'test/browser/double-tap',
  'test/browser/own-game',
  'test/browser/on-this-device',
];

const projectOf = ({ project }: TestSpecification) => PROJECTS.indexOf(project.name);
const isSlow = ({ moduleId }: TestSpecification) =>
  Number(SLOWEST.some((path) => moduleId.endsWith(`${path}.test.ts`)));

/** A slow file that starts late leaves the other cores idle. In a fresh clone Vitest has no times to go by, only sizes. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => projectOf(a) - projectOf(b) || isSlow(b) - isSlow(a));
  }
}
