/** Who can open an address: this device alone, those on its network, or anyone. */
export type Audience = 'device' | 'network' | 'world';

const DEVICE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IP =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+|\[f([cd]|e[89ab]).*)$/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|home|internal|test|home\.arpa)$/;

export function audienceOf({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): Audience {
  if (!protocol.startsWith('http') || DEVICE.test(hostname)) return 'device';
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'world';
}

/** Whether no other device can open an address. */
export const isLocal = (address: string): boolean => audienceOf(new URL(address)) === 'device';
