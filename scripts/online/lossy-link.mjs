// A link that delays and drops IP packets, so that the kernel's own TCP has to cope. It needs no netem: socat passes a TUN
// device's packets to this process, which sends each back with its two addresses swapped. So whoever connects to FAR
// reaches NEAR, by way of the link both ways.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

export const [NEAR, FAR] = ['10.0.0.1', '10.0.0.2'];
const [IPV4, SOURCE_AT, TARGET_AT, PORTS_AT] = [4, 12, 16, 20];

/** Each way takes from `leastMs` to `mostMs`. Set `lossShare` on what it returns. */
export async function openLossyLink(random, leastMs, mostMs) {
  assert.deepEqual(Object.keys(networkInterfaces()), [], 'This must run in a new network namespace.');
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  const udp = createSocket({ type: 'udp4', recvBufferSize: 1 << 20 }).bind(0, '127.0.0.1');
  await once(udp, 'listening');
  const socat = spawn('socat', [`TUN:${NEAR}/24,iff-up,iff-no-pi`, `UDP:127.0.0.1:${udp.address().port}`], {
    stdio: 'inherit',
  });
  process.once('exit', () => socat.kill());
  const link = { lossShare: 0, packets: 0, lost: 0 };
  /** By the two ports. Jitter reorders no packets of one connection, as on a real path. */
  const queues = new Map();

  udp.on('message', (packet, { port }) => {
    if (packet[0] >> 4 !== IPV4) return;
    link.packets++;
    if (random.fraction() < link.lossShare) {
      link.lost++;
      return;
    }
    // The checksums are sums, so they stay right.
    const source = packet.readUInt32BE(SOURCE_AT);
    packet.writeUInt32BE(packet.readUInt32BE(TARGET_AT), SOURCE_AT);
    packet.writeUInt32BE(source, TARGET_AT);
    const flow = packet.readUInt32BE(PORTS_AT);
    const due = Promise.all([queues.get(flow), sleep(leastMs + (mostMs - leastMs) * random.fraction())]);
    queues.set(
      flow,
      due.then(() => udp.send(packet, port, '127.0.0.1')),
    );
  });
  udp.unref();
  socat.unref();
  while (Object.keys(networkInterfaces()).length < 2) {
    assert.equal(socat.exitCode, null, 'socat could not make a TUN device.');
    await sleep(20);
  }
  return link;
}
