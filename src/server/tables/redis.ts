import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { InputError } from '../../engine/errors.ts';
import { type Log, nowAndThen } from '../observability/log.ts';

/** What Colyseus needs to span several processes. */
export interface Cluster {
  presence: RedisPresence;
  driver: RedisDriver;
  readonly connected: boolean;
}

const RETRY_MS = 250;

export async function joinCluster(url: string, log: Log): Promise<Cluster> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError('--redis takes a URL such as redis://127.0.0.1:6379.');
  }
  // Colyseus leaves many commands unawaited, so they must wait for Redis to return, and never fail.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS, keepAlive: 5000 });
  try {
    await new Promise((resolve, reject) => redis.once('ready', resolve).once('error', reject));
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Redis cannot be reached: ${message || code}`);
  }
  redis.on(
    'error',
    nowAndThen(10_000, (err) => log.error({ err }, 'Redis is away')),
  );
  redis.on('ready', () => {
    log.info('Redis is back');
    // It may have come back empty.
    matchMaker.restoreMissingRoomCaches().catch((err) => log.error({ err }, 'rooms could not be listed again'));
  });
  return {
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    get connected() {
      return redis.status === 'ready';
    },
  };
}
