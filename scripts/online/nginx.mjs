// Runs nginx on loopback with the shipped configuration, in which only the addresses and the certificate's folder change.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path temporary;`);
/** Several workers, since they must all pick alike. */
const MAIN = `daemon off; pid nginx.pid; worker_processes 2; events { worker_connections 8192; }
http { ${TEMPORARY.join(' ')} include bulwark.conf; }`;

export async function runNginx(folder, relayPorts) {
  const port = await freePort();
  const configure = (ports) => {
    const changes = [
      [/( +server 127\.0\.0\.1:)\d+(.*\n)(?:\1.*\n)*/, ports.map((each) => `$1${each}$2`).join('')],
      [/listen 443/, `listen 127.0.0.1:${port}`],
      [/\/etc\/ssl\/bulwark/g, folder],
    ];
    let text = readFileSync('deploy/nginx.conf', 'utf8');
    for (const [before, after] of changes) {
      assert.match(text, before);
      text = text.replace(before, after);
    }
    writeFileSync(join(folder, 'bulwark.conf'), text);
  };
  configure(relayPorts);
  writeFileSync(join(folder, 'nginx.conf'), MAIN);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  process.once('exit', () => nginx.kill());
  while (!(await isListening(port))) {
    assert.equal(nginx.exitCode, null, 'nginx has not started');
    await sleep(50);
  }
  return {
    url: `wss://127.0.0.1:${port}/relay`,
    reload(ports) {
      configure(ports);
      nginx.kill('SIGHUP');
    },
    async stop() {
      nginx.kill('SIGQUIT');
      await once(nginx, 'exit');
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}
