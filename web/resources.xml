<?xml version="1.0" encoding="UTF-8"?>
<!-- The files that are compiled into jackdaw-serve. -->
<gresources>
  <gresource prefix="/web">
    <file>index.html</file>
    <file>icon.svg</file>
    <file>connection.js</file>
    <file>dom.js</file>
    <file>main.js</file>
    <file>protocol.js</file>
    <file>store.js</file>
    <file>parts/board.js</file>
    <file>parts/candidates.js</file>
    <file>parts/composer.js</file>
    <file>parts/cursor.js</file>
    <file>parts/dialogs.js</file>
    <file>parts/drag.js</file>
    <file>parts/hand.js</file>
    <file>parts/panels.js</file>
    <file>parts/sheet.js</file>
    <file>parts/tiles.js</file>
    <file>styles/base.css</file>
    <file>styles/board.css</file>
    <file>styles/layout.css</file>
    <file>styles/panels.css</file>
    <file>views/analyse.js</file>
    <file>views/editor.js</file>
    <file>views/lexis.js</file>
    <file>views/play.js</file>
    <file>views/search.js</file>
    <file>views/study.js</file>
    <file>views/watch.js</file>
  </gresource>
</gresources>
