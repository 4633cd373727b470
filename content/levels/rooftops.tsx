<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooftops" tilewidth="64" tileheight="64" spacing="2" margin="1" tilecount="272" columns="16">
 <image source="rooftops.png" width="1056" height="1122"/>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 64,32 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="one_way"/>
 <tile id="13" type="one_way"/>
 <tile id="14" type="ladder"/>
 <tile id="15" type="hazard"/>
 <tile id="31" type="spring"/>
 <tile id="80" type="one_way"/>
 <tile id="81" type="one_way"/>
 <tile id="82" type="one_way"/>
 <tile id="83" type="one_way"/>
 <tile id="84" type="one_way"/>
 <tile id="85" type="one_way"/>
 <tile id="86" type="one_way"/>
 <tile id="87" type="one_way"/>
 <tile id="91" type="breakable"/>
 <tile id="129" type="one_way"/>
 <tile id="130" type="one_way"/>
 <tile id="131" type="one_way"/>
 <tile id="132" type="one_way"/>
 <tile id="133" type="one_way"/>
 <tile id="134" type="one_way"/>
 <tile id="168" type="closed_door"/>
</tileset>
