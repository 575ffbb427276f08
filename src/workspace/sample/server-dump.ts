/** The invented valley's world database, as mysqldump would write it. Factions are IDs of `TEMPLATES`. */
export const SERVER_DUMP: string = `-- The world database of the sample's valley. All of it is invented.

CREATE TABLE creature_template (
  entry int unsigned NOT NULL,
  name char(100) NOT NULL,
  subname char(100) DEFAULT NULL,
  minlevel tinyint unsigned NOT NULL DEFAULT '1',
  faction smallint unsigned NOT NULL DEFAULT '0',
  npcflag int unsigned NOT NULL DEFAULT '0',
  detection_range float NOT NULL DEFAULT '20',
  \`rank\` tinyint unsigned NOT NULL DEFAULT '0',
  unit_flags int unsigned NOT NULL DEFAULT '0',
  flags_extra int unsigned NOT NULL DEFAULT '0',
  PRIMARY KEY (entry)
);
INSERT INTO creature_template VALUES
(100,'Sergeant Thimble','Gate Warden',30,11,1,20,1,0,32768),
(101,'Sleepy Gatekeeper',NULL,25,11,0,12.5,0,0,32768),
(102,'Mother Crumb','Baker',12,10,641,20,0,0,2),
(103,'Ladle Corporal',NULL,30,31,1,20,0,0,32768),
(104,'Odo Twopence','Odds and Ends',15,45,4225,20,0,768,2),
(105,'Captain Puddle','Terror of the Pond',18,60,0,25,2,0,0),
(106,'Grizzled Howler',NULL,9,61,0,30,0,0,0),
(107,'Stuffed Howler','Do Not Touch',9,61,0,0,0,33554434,0),
(108,'Old Cinderbelly',NULL,60,69,0,45,3,256,1),
(109,'Indignant Gander',NULL,3,70,0,40,4,0,0),
(110,'Woolly Ewe',NULL,1,83,0,5,0,0,64);

CREATE TABLE item_template (
  entry int unsigned NOT NULL,
  class tinyint unsigned NOT NULL DEFAULT '0',
  subclass tinyint unsigned NOT NULL DEFAULT '0',
  name varchar(255) NOT NULL DEFAULT '',
  Quality tinyint unsigned NOT NULL DEFAULT '0',
  InventoryType tinyint unsigned NOT NULL DEFAULT '0',
  BuyPrice bigint NOT NULL DEFAULT '0',
  PRIMARY KEY (entry)
);
INSERT INTO item_template VALUES
(500,0,5,'Yesterday\\'s Bun',0,0,2),
(501,0,5,'Honey Twist',1,0,25),
(502,2,4,'Dented Rolling Pin',2,13,1200),
(503,4,1,'Left Mitten of Valour',4,10,99000);

CREATE TABLE npc_vendor (
  entry int unsigned NOT NULL,
  item int NOT NULL,
  maxcount tinyint unsigned NOT NULL DEFAULT '0',
  PRIMARY KEY (entry, item)
);
INSERT INTO npc_vendor VALUES (102,500,0),(102,501,0),(104,-102,0),(104,502,3),(104,503,1);
`;
