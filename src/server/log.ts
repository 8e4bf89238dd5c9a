/** Nothing that is logged may hold a code, a token, a name or an address. */
export type Log = (event: string, details?: Record<string, unknown>) => void;

export const logLine: Log = (event, details) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
