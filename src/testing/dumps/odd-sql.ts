/** Every form of literal, comment and statement that is in scope. MariaDB loads it whole. */
export const ODD_SQL: string = String.raw`/*M!999999\- enable the sandbox mode */
/*!40101 SET NAMES utf8mb4 */;
--no space, and an apostrophe's no quote here
DROP TABLE IF EXISTS lamp, wick;
create table ${'`lamp`'}
(
  ${'`id`'} mediumint(8) unsigned NOT NULL AUTO_INCREMENT COMMENT 'one, two; (three',
  ${'`key`'} varchar(40) CHARACTER SET utf8mb4 DEFAULT 'it''s',
  value char(8) NOT NULL DEFAULT '',
  mask int unsigned NOT NULL DEFAULT '7',
  big bigint DEFAULT -1,
  huge bigint unsigned,
  size float NOT NULL DEFAULT '0.1',
  exact double DEFAULT NULL,
  price decimal(10,2) NOT NULL DEFAULT 0,
  lit bit(1) NOT NULL DEFAULT b'1',
  PRIMARY KEY (id) USING BTREE,
  KEY by_mask (mask, value(4)),
  CONSTRAINT sane CHECK (size < 1e30)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COMMENT='Lamps; all';
LOCK TABLES lamp WRITE;
INSERT INTO lamp VALUES
(1,'a\'b''c\"d\\e\n\r\t\Z\%\_\q','pad  ',4294967295,-9223372036854775808,18446744073709551615,1e-7,0.30000000000000004,1.005,0), -- it's; fine
# so's this;
(2,"Ёж ""x"" 'y'
z 🦔",1.50,0x10,9007199254740993,0,-.5,-1.5E+300,'12.345',TRUE) /* and; 'this */,
(3,NULL,0x4142,'123',null,Null,+3.,123456789.123456789,-0.004,b'0');
UNLOCK TABLES;;
INSERT lamp (size, id) VALUE (16777217, 10);
INSERT INTO lamp (id, ${'`KEY`'}, mask) VALUES (NULL, _utf8mb4'next', 2.5), (20, N'', DEFAULT), (21, x'C3A9', 1);
INSERT IGNORE INTO lamp (id, mask) VALUES (1, 0), (30, 0), (31, 0), (32, 0), (33, 0);
REPLACE INTO lamp (id, mask) VALUES (20, 5);
DELETE FROM lamp WHERE id IN (30, 99);
DELETE FROM lamp WHERE (id BETWEEN 32 AND 40) AND (mask = '0' AND id < 33);
CREATE TABLE IF NOT EXISTS wick (lamp int NOT NULL, side tinyint NOT NULL, note text, PRIMARY KEY (lamp, side));
CREATE TABLE IF NOT EXISTS wick (other int);
INSERT INTO wick VALUES (1, 0, 'a');
INSERT INTO wick VALUES (1, -1, 'Gone'); -- between
INSERT INTO wick VALUES (2, 0, '');
REPLACE INTO wick VALUES (1, 0, 'b');
DELETE FROM wick WHERE note = 'gone';
DELIMITER $$
CREATE PROCEDURE never() BEGIN DELETE FROM wick; END$$
CREATE PROCEDURE once()
BEGIN
  IF 1 = 1 THEN INSERT INTO wick VALUES (3, 0, 'first');
    INSERT INTO wick VALUES (3, 1, '$$');
  ELSE INSERT INTO wick VALUES (4, 0, 'not taken');
  END IF;
END$$
DELIMITER ;
CALL once();
`;
