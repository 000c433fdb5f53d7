// The package ships no types, and the published ones describe version 3.
declare module 'web-push' {
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: { headers: Record<string, string>; TTL: number; topic: string },
  ): { headers: Record<string, string>; body: Uint8Array<ArrayBuffer> };

  export function getVapidHeaders(
    audience: string,
    subject: string,
    publicKey: string,
    privateKey: string,
    contentEncoding: 'aes128gcm',
  ): { Authorization: string };
}
