import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';

function isHeld(path: string) {
  try {
    const holder = Number(readFileSync(path, 'utf8'));
    // After a reboot, or in a new container, the number is another process's or this one's.
    const isOfThisBoot = statSync(path).mtimeMs > Date.now() - 1000 * uptime();
    return isOfThisBoot && holder > 0 && holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

/** Two servers in one folder would undo each other's moves. Returns what frees it. */
export function lock(folder: string): () => void {
  const path = join(folder, 'server.pid');
  if (isHeld(path))
    throw new Error(
      `Another server keeps its rooms in ${folder}. Stop it, or choose another folder with --data.`,
    );
  writeFileSync(path, String(process.pid));
  return () => rmSync(path, { force: true });
}
