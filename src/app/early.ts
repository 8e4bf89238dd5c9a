// Runs while the app still downloads: a first game waits for storage, which takes a while to create.
import { database } from '../store/database.js';

// The app asks again, and says what is wrong.
database().catch(() => undefined);
