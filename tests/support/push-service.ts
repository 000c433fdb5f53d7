import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { importJWK, jwtVerify } from 'jose';
import { waitFor } from './wait';

/** A browser's half of a subscription. It opens a push by RFC 8291, sharing no code with the sender. */
function newDevice(origin: string) {
  const pair = createECDH('prime256v1');
  const [publicKey, auth] = [pair.generateKeys(), randomBytes(16)];
  const pushes: { payload: any; vapidKey: string }[] = [];
  return {
    subscription: {
      endpoint: `${origin}/${randomUUID()}`,
      p256dh: publicKey.toString('base64url'),
      auth: auth.toString('base64url'),
    },
    pushes,
    /** The Authorization header of every try. */
    tokens: [] as string[],
    /** Statuses with which to answer the next pushes, in place of taking them. */
    refusals: [] as number[],
    waitFor: (count = 1) => waitFor(`push ${count}`, () => pushes[count - 1]),
    open(body: Buffer) {
      const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = Buffer.from(hkdfSync('sha256', pair.computeSecret(senderKey), auth, info, 32));
      const derive = (name: string, size: number) =>
        Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, size));
      const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
      cipher.setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** Checks the sender's signature by RFC 8292, and returns the key that made it. */
async function verifiedKey(authorization: string, audience: string) {
  const [, token = '', key = ''] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization) ?? [];
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33).toString('base64url'), point.subarray(33).toString('base64url')];
  await jwtVerify(token, await importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256'), { audience });
  return key;
}

/** A push service on loopback, for `PUSH_ORIGINS`. */
export async function startPushService() {
  const devices: ReturnType<typeof newDevice>[] = [];
  const server = createServer(async (request, response) => {
    const device = devices.find(({ subscription }) => subscription.endpoint === origin + request.url);
    const body = await buffer(request);
    device?.tokens.push(request.headers.authorization ?? '');
    const refusal = device ? device.refusals.shift() : 404;
    if (device && !refusal) {
      const vapidKey = await verifiedKey(request.headers.authorization ?? '', origin);
      device.pushes.push({ payload: device.open(body), vapidKey });
    }
    response.writeHead(refusal ?? 201, { connection: 'close' }).end(refusal ? '{"reason":"SampleReason"}' : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    device: () => devices[devices.push(newDevice(origin)) - 1]!,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
