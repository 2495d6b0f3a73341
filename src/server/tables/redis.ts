import { setTimeout as sleep } from 'node:timers/promises';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { InputError } from '../../engine/errors.ts';
import { listRoomsAgain } from '../colyseus/adapter.ts';
import { type Log, nowAndThen } from '../observability/log.ts';

/** What Colyseus needs to span several processes. */
export interface Cluster {
  presence: RedisPresence;
  driver: RedisDriver;
  /** False while Redis is known to be away, or to refuse writes. */
  readonly connected: boolean;
  /** Tries a write. */
  isWritable(): Promise<boolean>;
}

const RETRY_MS = 250;
const PATIENCE_MS = 2000;
/** Redis answers, but takes no writes: it is a replica, as after a failover, or is short of memory, disk or replicas. */
const REFUSES_WRITES = /^(READONLY|MASTERDOWN|OOM|MISCONF|NOREPLICAS)\b/;
/** ioredis's code for connecting again, which finds the new primary, and then sending the command again. */
const RECONNECT_AND_RESEND = 2;

export async function joinCluster(url: string, log: Log): Promise<Cluster> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError('--redis takes a URL such as redis://127.0.0.1:6379.');
  }
  const logFailure = nowAndThen(10_000, (err: Error) => log.error({ err }, 'Redis is away or takes no writes'));
  let refusal: Error | undefined;
  // Colyseus leaves many commands unawaited, so they must wait for Redis to return, and never fail.
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    keepAlive: 5000,
    reconnectOnError(error) {
      if (!REFUSES_WRITES.test(error.message)) return false;
      refusal = error;
      logFailure(new Error(error.message));
      return RECONNECT_AND_RESEND;
    },
  });

  let trial: Promise<boolean> | undefined;
  /** Settles when Redis has taken a write, however long that takes, so all who ask meanwhile share one. */
  function tryWriting(): Promise<boolean> {
    trial ??= redis
      .set('tablecloth:trial', '', 'PX', PATIENCE_MS)
      .catch((error) => error)
      .then((answer: 'OK' | Error) => {
        trial = undefined;
        refusal = answer === 'OK' ? undefined : answer;
        return !refusal;
      });
    return trial;
  }
  const isWritable = (): Promise<boolean> => Promise.race([tryWriting(), sleep(PATIENCE_MS, false)]);

  try {
    await new Promise((resolve, reject) => redis.once('ready', resolve).once('error', reject));
    if (!(await isWritable()) && refusal) throw refusal;
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Redis ${refusal ? 'takes no writes' : 'cannot be reached'}: ${message || code}`);
  }

  let recovering = false;
  redis.on('error', logFailure);
  redis.on('ready', async () => {
    if (recovering) return;
    recovering = true;
    const isBack = await tryWriting();
    recovering = false;
    if (!isBack) return;
    log.info('Redis is back');
    listRoomsAgain().catch((err) => log.error({ err }, 'rooms could not be listed again'));
  });
  return {
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    get connected() {
      return redis.status === 'ready' && !refusal;
    },
    isWritable: async () => redis.status === 'ready' && isWritable(),
  };
}
