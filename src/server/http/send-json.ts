import type { Response } from 'express';
import { SlicedAnswer } from '../output/large-answers.ts';

/** Answers with a value, or with a large one's slices. Each slice is made when the line has taken the last. */
export async function sendJson(response: Response, answer: unknown): Promise<void> {
  if (!(answer instanceof SlicedAnswer)) return void response.json(answer);
  // A response that waits behind another on its connection is not told when that closes.
  const { socket } = response.req;
  let wake = (): void => {};
  const goOn = (): void => wake();
  socket.once('close', goOn);
  try {
    response.type('json');
    for (let isLast = response.req.method === 'HEAD'; !isLast && !socket.destroyed; ) {
      const slice = await answer.next();
      isLast = slice.isLast;
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (socket.destroyed) resolve();
        else response.write(slice.text, goOn);
      });
    }
    response.end();
  } catch (error) {
    if (!response.headersSent) throw error;
    // The reader must not take a part for the whole.
    response.destroy();
  } finally {
    socket.off('close', goOn);
    answer.discard();
  }
}
