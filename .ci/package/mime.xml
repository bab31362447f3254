<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-triumph-save">
    <comment>Triumph saved game</comment>
    <icon name="triumph"/>
    <glob pattern="*.triumph"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="{&quot;format&quot;:&quot;triumph-save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
