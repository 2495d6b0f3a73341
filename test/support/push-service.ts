import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** What a browser does with a message, by RFC 8291 and RFC 8188. */
function decrypt(body, pair, auth) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 21 + body[20]), body.subarray(21 + body[20])];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** What a push service does with the header, by RFC 8292: the claims, and the key that signed them. */
function readVapid(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return { key, isSigned, ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()) };
}

/** A push service on loopback with one browser behind it. Set `answer` to change what it says. */
export async function startPushService() {
  const pair = createECDH('prime256v1');
  const auth = randomBytes(16);
  const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { authorization } = request.headers;
    service.received.push(authorization ? { message: decrypt(body, pair, auth), vapid: readVapid(authorization) } : {});
    response.writeHead(...service.answer).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const service = {
    origin,
    subscription: { endpoint: `${origin}/browser`, keys },
    received: [],
    answer: [201],
    stop: () => server.close().closeAllConnections(),
  };
  return service;
}
