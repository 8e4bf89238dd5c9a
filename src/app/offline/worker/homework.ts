import { openHomeworkCache } from '../../homework/cache.js';

const SHORT_LINK = /^d\/([a-z\d]+)/i;
const MEDIUM = /^decks\/[\w-]+\/media\//;

/** Whether a path of the app is a short link, or a picture or sound of a published deck. */
export const isHomework = (path: string): boolean => SHORT_LINK.test(path) || MEDIUM.test(path);

/** The server's answer. While that is away, a short link leads to the app, and media come from their copy. */
export async function answerHomework(request: Request, scope: string): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== 'error' && response.status < 500) return response;
  const code = SHORT_LINK.exec(request.url.slice(scope.length))?.[1];
  if (code) return Response.redirect(`${scope}#/homework/${code}`);
  return (await (await openHomeworkCache()).match(request.url, { ignoreVary: true })) ?? response;
}
