export {};

// A static import would join the chunk that the app itself starts from.
const { show } = await import('./show.js');
await show(document.body);
