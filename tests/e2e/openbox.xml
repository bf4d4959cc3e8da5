<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: Openbox freezes the pointer to look at each press, and fast input
     then arrives out of order. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
  </mouse>
</openbox_config>
