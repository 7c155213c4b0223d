package paste

var Glyphs = glyphsOf
