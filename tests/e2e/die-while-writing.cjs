// Preloaded into the program: kills it at its Nth step of writing a file, with half of the bytes written.
/* eslint-disable @typescript-eslint/no-require-imports */
/* global require, process */
const fs = require('node:fs');

const { writeSync } = fs;
let left = Number(process.env.DIE_AT);

function step(fd, data) {
  if (--left > 0) return;
  if (data) writeSync(fd, String(data).slice(0, data.length / 2));
  process.kill(process.pid, 'SIGKILL');
}

function before(owner, name, hook) {
  const original = owner[name];
  owner[name] = (...given) => (hook(...given), original.apply(owner, given));
}

before(fs, 'writeSync', (fd, data) => fd > 2 && step(fd, data));
before(fs, 'renameSync', () => step());
before(fs.promises, 'rename', () => step());

const { open } = fs.promises;
fs.promises.open = async (...given) => {
  const file = await open(...given);
  before(file, 'writeFile', (data) => step(file.fd, data));
  return file;
};
