import { expect } from 'chai';
import { describe, it } from 'node:test';
import { audienceOf } from './audience.js';

describe('the audience of an address', () => {
  for (const [audience, hosts] of Object.entries({
    device: 'localhost app.localhost 127.0.0.1 127.8.0.1 0.0.0.0 [::1]',
    network:
      '192.168.1.20 10.0.0.5 172.16.0.1 172.31.9.9 169.254.1.1 100.64.0.1 [fd12::1] [fe80::1] laptop mac.local',
    world:
      'someone.github.io 172.32.0.1 100.128.0.1 10.example.org localhost.example.org [2001:db8::1]',
  })) {
    it(`is the ${audience} for ${hosts}`, () => {
      const audiences = hosts.split(' ').map((host) => audienceOf(new URL(`http://${host}:4173/`)));
      expect([...new Set(audiences)]).to.eql([audience]);
    });
  }
});
