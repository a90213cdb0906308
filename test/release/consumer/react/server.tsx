import { renderToString } from 'react-dom/server';
import { app } from './app';

console.log(renderToString(app));
