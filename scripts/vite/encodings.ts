export { chardet } from 'jschardet';
