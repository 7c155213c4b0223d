// The engine's replies for the first board, which web/site writes when it builds the site.
declare const replies: import('../client/client.js').KnownReply[];
export default replies;
