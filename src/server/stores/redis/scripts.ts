import { defineScript, type CommandParser } from 'redis';

/**
 * Replaces an entry of the expected revision, or without a new one removes it, and keeps the counts.
 * A full Redis refuses a script whose first write adds anything, so removing comes first.
 */
const SWAP = `
  local place, files, results, members, dues, usage, aliases = unpack(KEYS)
  local key, expected, channel, signal, entry, due, owner, bytes, alias = unpack(ARGV)
  local old = redis.call('HMGET', place, 'revision', 'owner', 'bytes', 'alias')
  if expected ~= 'any' and (old[1] or '0') ~= expected then return 0 end
  if alias and (redis.call('HGET', aliases, alias) or key) ~= key then return 0 end
  if entry then
    redis.call('HSET', place, 'revision', expected + 1, 'entry', entry, 'owner', owner, 'bytes', bytes)
    redis.call('ZADD', dues, due, key)
  else
    redis.call('UNLINK', place, files, results, members)
    redis.call('ZREM', dues, key)
  end
  if old[4] and old[4] ~= alias then
    redis.call('HDEL', aliases, old[4])
    redis.call('HDEL', place, 'alias')
  end
  if alias then
    redis.call('HSET', aliases, alias, key)
    redis.call('HSET', place, 'alias', alias)
  end
  local function count(who, entries, size)
    for field, amount in pairs({ rooms = entries, bytes = size }) do
      for _, name in ipairs({ field, field .. ':' .. who }) do
        if redis.call('HINCRBY', usage, name, amount) == 0 then redis.call('HDEL', usage, name) end
      end
    end
  end
  if old[2] ~= owner or old[3] ~= bytes then
    if old[1] then count(old[2], -1, 0 - old[3]) end
    if entry then count(owner, 1, bytes) end
  end
  redis.call('PUBLISH', channel, signal)
  return (entry or old[1]) and 1 or 0`;

const SWAP_MEMBER = `
  local place, members = unpack(KEYS)
  local from, id, revision, member = unpack(ARGV)
  local old = redis.call('HGET', members, id)
  if (old and string.match(old, '^%d+') or 0) + 1 ~= tonumber(revision) then return 0 end
  if not old and redis.call('EXISTS', place) == 0 then return 0 end
  redis.call('HSET', members, id, revision .. ' ' .. member)
  redis.call('PUBLISH', members, from .. '\\n' .. id .. '\\n' .. member)
  return 1`;

const ADD_RESULT = `
  local place, results = unpack(KEYS)
  local id, result, most = unpack(ARGV)
  if redis.call('EXISTS', place) == 0 then return 'gone' end
  if redis.call('HEXISTS', results, id) == 1 then return 'known' end
  if redis.call('HLEN', results) >= tonumber(most) then return 'full' end
  redis.call('HSET', results, id, result)
  return 'added'`;

/** A script is sent by its hash, once Redis knows it. */
const script = (SCRIPT: string, NUMBER_OF_KEYS: number) =>
  defineScript({
    SCRIPT,
    NUMBER_OF_KEYS,
    parseCommand(parser: CommandParser, keys: string[], values: readonly (string | number)[]) {
      parser.pushKeys(keys);
      parser.push(...values.map(String));
    },
    transformReply: (reply: string | number) => reply,
  });

export const scripts = {
  swap: script(SWAP, 7),
  swapMember: script(SWAP_MEMBER, 2),
  addResult: script(ADD_RESULT, 2),
};
