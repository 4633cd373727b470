<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sampler" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="sampler.png" width="64" height="32"/>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="one_way"/>
 <tile id="3" type="ladder"/>
 <tile id="4" type="hazard">
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
 <tile id="5" type="spring"/>
 <tile id="6">
  <properties>
   <property name="breakable" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
