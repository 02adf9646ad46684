import { focusBox, start } from "./chat.js";

start();
focusBox();
