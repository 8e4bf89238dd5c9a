import { MAX_ACTIONS_A_SECOND, MAX_ROOM_CARDS, MAX_ROOM_MEGABYTES } from '../../room-limits.js';
import type { rooms as english } from '../en/rooms.js';

export const rooms: typeof english = {
  roomUnreachable: (host) => `房间服务器 ${host} 没有响应，正在重试。`,
  roomProtocol: (page, server) =>
    `此页面使用第 ${page} 版房间协议，服务器使用第 ${server} 版。请更新较旧的一方。`,
  roomClosed: () => '房间已关闭，或链接不完整。请索取新的链接。',
  roomAlone: () => '房间供真人对战，不能使用“opponent”或“assignment”。',
  roomless: () => '无法加载游戏的联机部分。',
  roomGame: () => '这个房间玩的是另一种游戏。',
  roomsFull: () => '房间服务器已满，或来自你所在网络的房间过多。请稍后再试。',
  roomMessage: () => '房间服务器无法读取此页面发送的内容。',
  roomFlood: () => `此页面每秒发送的操作超过 ${MAX_ACTIONS_A_SECOND} 次。`,
  roomNotHost: () => '只有最先到达的人可以带来卡组。',
  roomCards: (count) => `卡组有 ${count} 张卡片，房间的上限是 ${MAX_ROOM_CARDS} 张。`,
  roomTooLarge: () => `卡组连同图片和声音超过了房间 ${MAX_ROOM_MEGABYTES} MB 的上限。`,
  roomMedium: (name) => `“${name}”不是房间可以使用的图片或声音。`,
};
