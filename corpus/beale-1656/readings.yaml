# Written by `gambett corpus regenerate`: do not edit. To overrule a move, use corrections.yaml.
# `line` is a line of the source file. A move is `stated` unless it says otherwise.
format_version: 2
games:
  - passage: fools-mate
    first: black
    result: 1-0
    moves:
      - {san: f6, line: 935, page: '17'}
      - {san: e3, line: 936, page: '17'}
      - {san: g5, line: 937, page: '17'}
      - {san: Qh5#, line: 938, page: '17'}
  - passage: scholars-mate
    result: 1-0
    moves:
      - san: e4
        status: emended
        line: 943
        page: '17'
        note: 'The printed phrase is read as e4: the distance is 2, not 1; as printed, it makes
          4. Qxf7#, the printed phrase on line 953, impossible.'
        entry: {line: 943, text: WHite, move: e4}
      - {san: e5, line: 944, page: '17'}
      - {san: Qh5, line: 945, page: '17'}
      - {san: Nc6, line: 947, page: '17'}
      - {san: Bc4, line: 949, page: '17'}
      - {san: Nf6, line: 951, page: '17'}
      - {san: Qxf7#, line: 953, page: '17'}
  - passage: gambett-1
    result: 1-0
    moves:
      - {san: e4, line: 959, page: '18'}
      - {san: e5, line: 960, page: '18'}
      - {san: Bc4, line: 961, page: '18'}
      - {san: Bc5, line: 963, page: '18'}
      - {san: Qe2, line: 964, page: '18'}
      - {san: Qe7, line: 965, page: '18'}
      - {san: f4, line: 966, page: '18'}
      - {san: Bxg1, line: 967, page: '18'}
      - {san: Rxg1, line: 969, page: '18'}
      - {san: exf4, line: 970, page: '18'}
      - {san: d4, line: 972, page: '18'}
      - {san: Qh4+, line: 973, page: '18'}
      - {san: g3, line: 975, page: '18'}
      - {san: fxg3, line: 976, page: '18'}
      - {san: Rxg3, line: 977, page: '18'}
      - {san: Nf6, line: 978, page: '18'}
      - {san: Nc3, line: 980, page: '18'}
      - {san: Nh5, line: 982, page: '18'}
      - {san: Bxf7+, line: 986, page: '19'}
      - {san: Kxf7, line: 988, page: '19'}
      - {san: Bg5, line: 989, page: '19'}
      - {san: Nxg3, line: 991, page: '19'}
      - {san: Qf3+, line: 993, page: '19'}
      - {san: Kg6, line: 995, page: '19'}
      - {san: Bxh4, line: 996, page: '19'}
      - {san: Nh5, line: 997, page: '19'}
      - san: Qf5+
        status: decided
        line: 998
        page: '19'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 19, l. 13.'
      - san: Kh6
        status: decided
        line: 1000
        page: '19'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 19, l. 15.'
      - san: Qg5#
        status: ambiguous
        line: 1001
        page: '19'
        candidates: [Qg5#, Bg5#]
        note: The words fit Qg5# and Bg5#, and nothing later decides.
        entry: {line: 1001, text: VVhite, move: Qg5#}
  - passage: gambett-2
    moves:
      - {san: e4, line: 1006, page: '20'}
      - {san: e5, line: 1007, page: '20'}
      - {san: Bc4, line: 1008, page: '20'}
      - {san: Bc5, line: 1010, page: '20'}
      - {san: Qe2, line: 1011, page: '20'}
      - {san: Qe7, line: 1012, page: '20'}
      - {san: f4, line: 1013, page: '20'}
      - {san: exf4, line: 1014, page: '20'}
      - {san: Nf3, line: 1015, page: '20'}
      - {san: g5, line: 1018, page: '20'}
      - {san: h4, line: 1022, page: '20'}
      - {san: f6, line: 1023, page: '20'}
      - {san: Nc3, line: 1024, page: '20'}
      - san: c6
        status: decided
        line: 1025
        page: '20'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 23, l. 17; the word is on p. 20.'
      - {san: hxg5, line: 1026, page: '20'}
      - {san: fxg5, line: 1028, page: '20'}
      - {san: d4, line: 1029, page: '20'}
      - {san: g4, line: 1030, page: '20'}
      - {san: Nh4, line: 1031, page: '20'}
      - {san: Bxd4, line: 1033, page: '20'}
      - {san: Nf5, line: 1034, page: '20'}
      - {san: Bxc3+, line: 1038, page: '21'}
      - {san: bxc3, line: 1040, page: '21'}
      - {san: Qf6, line: 1041, page: '21'}
      - {san: Bxf4, line: 1043, page: '21'}
      - {san: Qxc3+, line: 1044, page: '21'}
      - {san: Kf2, line: 1046, page: '21'}
      - {san: b5, line: 1047, page: '21'}
      - {san: Bb3, line: 1048, page: '21'}
      - {san: a5, line: 1050, page: '21'}
      - {san: Nd6+, line: 1051, page: '21'}
      - {san: Kf8, line: 1053, page: '21'}
      - san: Qxg4
        status: ambiguous
        line: 1054
        page: '21'
        candidates: [Qxg4, Qxb5]
        note: The words fit Qxg4 and Qxb5, and nothing later decides.
        entry: {line: 1054, text: White, move: Qxg4}
      - {san: Ba6, line: 1055, page: '21'}
      - {san: Qf5+, line: 1056, page: '21'}
      - {san: Qf6, line: 1058, page: '21'}
      - {san: Bh6+, line: 1060, page: '21'}
      - {san: Ke7, line: 1062, page: '21'}
      - {san: Bg5, line: 1063, page: '21'}
      - {san: Kxd6, line: 1065, page: '21'}
      - {san: Bxf6, line: 1066, page: '21'}
  - passage: gambett-3
    parent: gambett-2
    inherited: e4 e5 Bc4 Bc5 Qe2 Qe7 f4 exf4 Nf3
    moves:
      - {san: Nf6, line: 1074, page: '22'}
      - {san: d4, line: 1076, page: '22'}
      - {san: Bb4+, line: 1077, page: '22'}
      - {san: c3, line: 1079, page: '22'}
      - {san: Ba5, line: 1080, page: '22'}
      - {san: e5, line: 1082, page: '22'}
      - {san: Nh5, line: 1083, page: '22'}
      - {san: O-O, line: 1085, page: '22'}
      - {san: O-O, line: 1086, page: '22'}
      - {san: Ne1, line: 1087, page: '22'}
      - {san: Qh4, line: 1088, page: '22'}
      - {san: Nd3, line: 1090, page: '22'}
      - {san: g5, line: 1091, page: '22'}
      - {san: Nd2, line: 1092, page: '22'}
      - {san: c6, line: 1094, page: '22'}
      - {san: Ne4, line: 1095, page: '22'}
      - {san: Ng7, line: 1099, page: '23'}
      - {san: Nxf4, line: 1100, page: '23'}
      - {san: gxf4, line: 1101, page: '23'}
      - {san: Rxf4, line: 1103, page: '23'}
      - {san: Qe7, line: 1104, page: '23'}
      - {san: Nf6+, line: 1105, page: '23'}
      - {san: Kh8, line: 1107, page: '23'}
      - {san: Qe4, line: 1108, page: '23'}
  - passage: gambett-4
    parent: gambett-2
    inherited: e4 e5 Bc4 Bc5 Qe2 Qe7 f4 exf4 Nf3 g5
    moves:
      - {san: d4, line: 1115, page: '24'}
      - {san: Bb4+, line: 1116, page: '24'}
      - {san: c3, line: 1117, page: '24'}
      - {san: Ba5, line: 1118, page: '24'}
      - {san: h4, line: 1119, page: '24'}
      - {san: f6, line: 1123, page: '24'}
      - {san: hxg5, line: 1124, page: '24'}
      - {san: fxg5, line: 1126, page: '24'}
      - {san: g3, line: 1127, page: '24'}
      - {san: g4, line: 1128, page: '24'}
      - {san: Ne5, line: 1129, page: '24'}
      - {san: f3, line: 1131, page: '24'}
      - {san: Qe3, line: 1133, page: '24'}
      - {san: Nf6, line: 1134, page: '24'}
      - {san: Ng6, line: 1135, page: '24'}
      - {san: Qg7, line: 1137, page: '24'}
      - {san: Nxh8, line: 1138, page: '24'}
      - {san: Qxh8, line: 1139, page: '24'}
      - {san: e5, line: 1140, page: '24'}
      - {san: Ng8, line: 1143, page: '25'}
      - {san: Qg5, line: 1144, page: '25'}
      - {san: Ne7, line: 1146, page: '25'}
      - {san: Qh5+, line: 1147, page: '25'}
      - {san: Kd8, line: 1149, page: '25'}
      - {san: Qxh7, line: 1150, page: '25'}
      - {san: Qxh7, line: 1152, page: '25'}
      - {san: Rxh7, line: 1153, page: '25'}
      - {san: d6, line: 1154, page: '25'}
      - {san: e6, line: 1155, page: '25'}
      - {san: c6, line: 1156, page: '25'}
      - {san: Bg5, line: 1157, page: '25'}
      - {san: d5, line: 1159, page: '25'}
      - {san: Bxe7+, line: 1160, page: '25'}
      - {san: Ke8, line: 1162, page: '25'}
      - {san: Bd3, line: 1163, page: '25'}
      - {san: Bxe6, status: inferred, line: 1164, page: '25'}
      - {san: Bg6+, line: 1165, page: '25'}
      - {san: Kd7, line: 1167, page: '25'}
      - {san: Bb4+, line: 1168, page: '25'}
      - {san: Kc8, line: 1171, page: '25'}
      - {san: Bxa5, line: 1172, page: '25'}
  - passage: gambett-5
    result: 1-0
    parent: gambett-4
    inherited: e4 e5 Bc4 Bc5 Qe2 Qe7 f4 exf4 Nf3 g5 d4 Bb4+ c3 Ba5 h4
    notices:
      - code: branch-point
        line: 1177
        note: the passage does not replay from the sign printed; it does from another sign, after
          8. h4 of Gambett 4
    moves:
      - {san: g4, line: 1179, page: '26'}
      - {san: Ng5, line: 1180, page: '26'}
      - {san: Nh6, line: 1182, page: '26'}
      - {san: Bxf4, line: 1183, page: '26'}
      - {san: f6, line: 1184, page: '26'}
      - {san: O-O, line: 1185, page: '26'}
      - {san: fxg5, line: 1186, page: '26'}
      - {san: Bxg5, status: inferred, line: 1187, page: '26'}
      - {san: Qg7, line: 1188, page: '26'}
      - {san: Qe3, line: 1189, page: '26'}
      - {san: Ng8, line: 1190, page: '26'}
      - {san: Rf7, line: 1191, page: '26'}
      - {san: Qg6, line: 1193, page: '26'}
      - {san: Qf4, line: 1194, page: '26'}
      - {san: d6, line: 1195, page: '26'}
      - {san: Rf8+, line: 1196, page: '26'}
      - {san: Kd7, line: 1198, page: '26'}
      - {san: Bf7, line: 1199, page: '26'}
      - {san: Qg7, line: 1201, page: '26'}
      - {san: Be8+, line: 1202, page: '26'}
      - {san: Ke6, line: 1206, page: '27'}
      - {san: d5#, line: 1207, page: '27'}
  - passage: gambett-6
    result: 1-0
    moves:
      - {san: e4, line: 1211, page: '27'}
      - {san: e5, line: 1212, page: '27'}
      - {san: Nf3, line: 1213, page: '27'}
      - {san: Nc6, line: 1214, page: '27'}
      - {san: Bc4, line: 1215, page: '27'}
      - {san: Bc5, line: 1217, page: '27'}
      - {san: c3, line: 1218, page: '27'}
      - {san: Nf6, line: 1219, page: '27'}
      - {san: d4, line: 1220, page: '27'}
      - {san: exd4, line: 1224, page: '27'}
      - {san: cxd4, line: 1225, page: '27'}
      - {san: Bb4+, line: 1226, page: '27'}
      - {san: Nc3, line: 1228, page: '27'}
      - {san: Nxe4, line: 1230, page: '27'}
      - {san: O-O, line: 1231, page: '27'}
      - {san: Nxc3, line: 1232, page: '27'}
      - {san: bxc3, line: 1234, page: '27'}
      - {san: Bxc3, line: 1237, page: '28'}
      - {san: Qb3, line: 1238, page: '28'}
      - {san: Bxa1, line: 1239, page: '28'}
      - {san: Bxf7+, line: 1240, page: '28'}
      - {san: Kf8, line: 1242, page: '28'}
      - {san: Bg5, line: 1243, page: '28'}
      - {san: Ne7, line: 1245, page: '28'}
      - {san: Ne5, line: 1246, page: '28'}
      - {san: Bxd4, line: 1251, page: '28'}
      - {san: Bg6, line: 1253, page: '28'}
      - {san: d5, line: 1255, page: '28'}
      - {san: Qf3+, line: 1256, page: '28'}
      - {san: Bf5, line: 1258, page: '28'}
      - {san: Bxf5, line: 1259, page: '28'}
      - {san: Bxe5, line: 1261, page: '28'}
      - {san: Be6+, line: 1262, page: '28'}
      - {san: Bf6, status: inferred, line: 1265, page: '28'}
      - {san: Bxf6, line: 1266, page: '28'}
      - {san: gxf6, line: 1268, page: '28'}
      - {san: Qxf6+, line: 1272, page: '29'}
      - {san: Ke8, line: 1273, page: '29'}
      - {san: Qf7#, line: 1274, page: '29'}
  - passage: gambett-7
    parent: gambett-6
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4
    notices:
      - code: branch-point
        line: 1278
        note: the passage does not replay from the sign printed; it does from another sign, after
          5. d4 of Gambett 6
    moves:
      - {san: Bb6, line: 1280, page: '29'}
      - {san: dxe5, line: 1282, page: '29'}
      - {san: Nxe4, line: 1284, page: '29'}
      - {san: Qd5, line: 1286, page: '29'}
  - passage: gambett-8
    result: 1-0
    parent: gambett-6
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 Nxe4 O-O Nxc3 bxc3 Bxc3 Qb3
      Bxa1 Bxf7+ Kf8 Bg5 Ne7 Ne5
    moves:
      - {san: d5, line: 1292, page: '29'}
      - {san: Qf3, line: 1293, page: '29'}
      - {san: Bf5, line: 1294, page: '29'}
      - {san: Be6, line: 1296, page: '29'}
      - {san: g6, line: 1298, page: '29'}
      - {san: Bh6+, line: 1299, page: '29'}
      - {san: Ke8, line: 1301, page: '29'}
      - {san: Bf7#, line: 1302, page: '29'}
  - passage: gambett-9
    result: 1-0
    moves:
      - {san: e4, line: 1307, page: '30'}
      - {san: e5, line: 1308, page: '30'}
      - {san: f4, line: 1309, page: '30'}
      - {san: Bc5, line: 1310, page: '30'}
      - {san: Nf3, line: 1312, page: '30'}
      - {san: d6, line: 1313, page: '30'}
      - {san: c3, line: 1314, page: '30'}
      - {san: Qe7, line: 1315, page: '30'}
      - {san: d4, line: 1316, page: '30'}
      - {san: exd4, line: 1317, page: '30'}
      - {san: cxd4, line: 1319, page: '30'}
      - {san: Qxe4+, line: 1320, page: '30'}
      - {san: Kf2, line: 1322, page: '30'}
      - {san: Bb6, line: 1323, page: '30'}
      - {san: Bb5+, line: 1325, page: '30'}
      - san: Kd8
        status: ambiguous
        line: 1327
        page: '30'
        candidates: [Kd8, Kf8]
        note: The words fit Kd8 and Kf8, and nothing later decides.
        entry: {line: 1327, text: Black, move: Kd8}
      - {san: Re1, line: 1328, page: '30'}
      - {san: Qf5, line: 1329, page: '30'}
      - {san: Re8#, line: 1330, page: '30'}
  - passage: gambett-10
    result: 1-0
    moves:
      - {san: e4, line: 1335, page: '31'}
      - {san: e5, line: 1336, page: '31'}
      - {san: Nf3, line: 1337, page: '31'}
      - {san: Nc6, line: 1338, page: '31'}
      - {san: Bc4, line: 1340, page: '31'}
      - {san: Bc5, line: 1342, page: '31'}
      - {san: c3, line: 1343, page: '31'}
      - {san: Qe7, line: 1344, page: '31'}
      - {san: O-O, line: 1345, page: '31'}
      - {san: d6, line: 1346, page: '31'}
      - {san: d4, line: 1347, page: '31'}
      - {san: Bb6, line: 1348, page: '31'}
      - {san: Bg5, line: 1350, page: '31'}
      - {san: f6, line: 1352, page: '31'}
      - {san: Bh4, line: 1353, page: '31'}
      - {san: g5, line: 1355, page: '31'}
      - {san: Nxg5, line: 1356, page: '31'}
      - {san: fxg5, line: 1358, page: '31'}
      - {san: Qh5+, line: 1362, page: '32'}
      - {san: Kd7, line: 1367, page: '32'}
      - {san: Bxg5, line: 1368, page: '32'}
      - {san: Qg7, line: 1372, page: '32'}
      - {san: Be6+, line: 1374, page: '32'}
      - {san: Kxe6, line: 1376, page: '32'}
      - {san: Qe8+, line: 1377, page: '32'}
      - {san: Nge7, line: 1379, page: '32'}
      - {san: d5#, line: 1381, page: '32'}
  - passage: gambett-11
    parent: gambett-10
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Qe7 O-O d6 d4 Bb6 Bg5 f6 Bh4 g5 Nxg5 fxg5 Qh5+
    moves:
      - {san: Kd8, line: 1388, page: '33'}
      - {san: Bxg5, line: 1389, page: '33'}
      - {san: Nf6, line: 1391, page: '33'}
      - {san: Qh6, line: 1393, page: '33'}
      - {san: Rf8, line: 1395, page: '33'}
      - {san: f4, line: 1396, page: '33'}
      - {san: exd4, line: 1397, page: '33'}
      - {san: e5, line: 1399, page: '33'}
      - {san: dxc3+, line: 1400, page: '33'}
      - {san: Kh1, line: 1403, page: '33'}
      - {san: cxb2, line: 1404, page: '33'}
      - san: exf6
        status: emended
        line: 1406
        page: '33'
        note: 'The printed phrase is read as exf6: the man taken is the King''s Knight, not the
          Queen''s Knight; as printed, no legal move fits.'
        entry: {line: 1406, text: White, move: exf6}
      - {san: Rxf6, line: 1408, page: '33'}
      - {san: Qxf6, line: 1409, page: '33'}
      - san: bxa1=Q
        status: ambiguous
        line: 1410
        page: '33'
        candidates: [bxa1=Q, bxa1=R, bxa1=N]
        note: The words fit bxa1=Q, bxa1=R and bxa1=N, and nothing later decides.
        entry: {line: 1410, text: Black, move: bxa1=Q}
      - {san: Qxa1, line: 1411, page: '33'}
      - {san: Bd4, line: 1415, page: '34'}
      - {san: Bxe7+, line: 1417, page: '34'}
      - {san: Kxe7, line: 1418, page: '34'}
      - {san: Nc3, line: 1419, page: '34'}
      - {san: Bf5, line: 1421, page: '34'}
      - {san: Nd5+, line: 1423, page: '34'}
      - {san: Kf8, line: 1425, page: '34'}
      - {san: Qe1, line: 1426, page: '34'}
      - {san: Re8, line: 1427, page: '34'}
      - {san: Qh4, line: 1428, page: '34'}
  - passage: gambett-12
    parent: gambett-10
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Qe7 O-O d6 d4 Bb6 Bg5 f6 Bh4 g5 Nxg5 fxg5 Qh5+
    moves:
      - {san: Kf8, line: 1436, page: '35'}
      - {san: Bxg5, line: 1437, page: '35'}
      - {san: Qe8, line: 1439, page: '35'}
      - {san: Qf3+, line: 1440, page: '35'}
      - {san: Kg7, line: 1442, page: '35'}
      - {san: Bxg8, line: 1443, page: '35'}
      - {san: Kxg8, line: 1444, page: '35'}
      - {san: d5, line: 1445, page: '35'}
      - {san: Ne7, line: 1446, page: '35'}
      - {san: Bf6, line: 1448, page: '35'}
      - {san: Qf7, line: 1450, page: '35'}
      - {san: Nd2, line: 1452, page: '35'}
      - {san: h6, line: 1454, page: '35'}
      - {san: Bxh8, line: 1455, page: '35'}
      - {san: Qxf3, line: 1456, page: '35'}
      - {san: Nxf3, line: 1457, page: '35'}
      - {san: Kxh8, line: 1458, page: '35'}
      - {san: h3, line: 1459, page: '35'}
      - {san: Bd7, line: 1462, page: '36'}
      - {san: c4, line: 1464, page: '36'}
      - {san: Bd4, line: 1465, page: '36'}
      - {san: Nxd4, line: 1467, page: '36'}
      - san: exd4
        status: emended
        line: 1468
        page: '36'
        note: 'The printed phrase is read as exd4: the man taken is the Queen''s Knight, not the
          King''s Knight; as printed, no legal move fits.'
        entry: {line: 1468, text: Black, move: exd4}
      - san: Rad1
        status: decided
        line: 1469
        page: '36'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 36, l. 9.'
      - {san: c5, line: 1470, page: '36'}
      - san: f4
        status: decided
        line: 1471
        page: '36'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 36, l. 11.'
      - {san: Rf8, line: 1472, page: '36'}
      - {san: e5, line: 1473, page: '36'}
      - {san: dxe5, line: 1474, page: '36'}
      - {san: fxe5, line: 1475, page: '36'}
      - {san: Rxf1+, line: 1476, page: '36'}
      - {san: Rxf1, line: 1477, page: '36'}
      - {san: Kg8, line: 1478, page: '36'}
      - {san: e6, line: 1479, page: '36'}
      - {san: Bc8, line: 1481, page: '36'}
      - {san: d6, line: 1482, page: '36'}
      - {san: Nc6, line: 1483, page: '36'}
      - {san: d7, line: 1485, page: '36'}
      - {san: Bxd7, line: 1486, page: '36'}
      - {san: exd7, line: 1487, page: '36'}
      - {san: d3, line: 1488, page: '36'}
      - {san: Re1, line: 1489, page: '36'}
      - {san: d2, line: 1492, page: '37'}
      - {san: Re8+, line: 1494, page: '37'}
      - {san: Kg7, line: 1496, page: '37'}
      - {san: d8=Q, line: 1497, page: '37'}
      - {san: Nxd8, line: 1498, page: '37'}
      - {san: Rxd8, line: 1499, page: '37'}
      - {san: Kf7, line: 1500, page: '37'}
      - {san: Rxd2, line: 1501, page: '37'}
  - passage: gambett-13
    result: 1-0
    parent: gambett-10
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Qe7 O-O d6 d4 Bb6 Bg5 f6 Bh4 g5 Nxg5 fxg5 Qh5+ Kd7 Bxg5
    moves:
      - {san: Qf8, line: 1508, page: '38'}
      - {san: Bf7, line: 1509, page: '38'}
      - {san: Nce7, line: 1511, page: '38'}
      - {san: dxe5, line: 1513, page: '38'}
      - {san: dxe5, line: 1514, page: '38'}
      - {san: Rd1+, line: 1516, page: '38'}
      - {san: Kc6, line: 1517, page: '38'}
      - {san: Be8+, line: 1518, page: '38'}
      - {san: Kc5, line: 1520, page: '38'}
      - {san: Be3+, line: 1521, page: '38'}
      - {san: Kc4, line: 1523, page: '38'}
      - {san: b3#, line: 1525, page: '38'}
  - passage: gambett-14
    parent: gambett-13
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Qe7 O-O d6 d4 Bb6 Bg5 f6 Bh4 g5 Nxg5 fxg5 Qh5+ Kd7 Bxg5
      Qf8 Bf7 Nce7 dxe5
    notices:
      - code: branch-point
        line: 1530
        note: the passage does not replay from the sign printed; it does after 13. dxe5 of Gambett
          13
    moves:
      - san: h6
        status: ambiguous
        line: 1532
        page: '39'
        note: The passage does not replay from the sign printed; it does after 13. dxe5 of Gambett
          13.
        entry: {line: 1530, text: Play, parent: Gambett. XIII, after_ply: 25}
      - san: Bh4
        status: emended
        line: 1533
        page: '39'
        note: 'The printed phrase is read as Bh4: the man moved is the Queen''s Bishop, not the
          King''s Bishop; as printed, no legal move fits.'
        entry: {line: 1533, text: White, move: Bh4}
      - {san: Rh7, line: 1535, page: '39'}
      - {san: e6+, line: 1536, page: '39'}
      - {san: Kd8, line: 1538, page: '39'}
      - {san: e5, line: 1539, page: '39'}
      - {san: d5, line: 1540, page: '39'}
      - {san: Qf3, line: 1541, page: '39'}
      - {san: c6, line: 1542, page: '39'}
      - {san: c4, line: 1543, page: '39'}
      - {san: Kc7, line: 1544, page: '39'}
      - {san: Qa3, line: 1545, page: '39'}
      - {san: c5, line: 1546, page: '39'}
      - {san: cxd5, line: 1547, page: '39'}
      - {san: Nf5, line: 1548, page: '39'}
      - {san: Bg3, line: 1550, page: '39'}
      - {san: Nxg3, line: 1552, page: '39'}
      - {san: Qxg3, line: 1553, page: '39'}
      - {san: Rg7, line: 1554, page: '39'}
      - {san: Qb3, line: 1558, page: '40'}
      - {san: h5, line: 1559, page: '40'}
      - {san: e7, line: 1560, page: '40'}
      - {san: Qxf7, line: 1562, page: '40'}
      - {san: d6+, line: 1563, page: '40'}
      - {san: Kd7, line: 1565, page: '40'}
      - {san: e6+, line: 1566, page: '40'}
      - {san: Qxe6, line: 1568, page: '40'}
      - {san: Qxe6+, line: 1569, page: '40'}
      - {san: Kxe6, line: 1570, page: '40'}
      - {san: e8=Q+, line: 1571, page: '40'}
  - passage: gambett-15
    result: 1-0
    moves:
      - {san: e4, line: 1576, page: '41'}
      - {san: e5, line: 1577, page: '41'}
      - {san: Nf3, line: 1578, page: '41'}
      - {san: Nc6, line: 1579, page: '41'}
      - {san: Bc4, line: 1580, page: '41'}
      - {san: Bc5, line: 1582, page: '41'}
      - {san: c3, line: 1583, page: '41'}
      - {san: d6, line: 1584, page: '41'}
      - {san: d4, line: 1585, page: '41'}
      - {san: exd4, line: 1586, page: '41'}
      - {san: cxd4, line: 1587, page: '41'}
      - {san: Bb4+, line: 1588, page: '41'}
      - {san: Nc3, line: 1590, page: '41'}
      - {san: Nf6, line: 1592, page: '41'}
      - {san: O-O, line: 1593, page: '41'}
      - {san: Bxc3, line: 1594, page: '41'}
      - {san: bxc3, line: 1595, page: '41'}
      - {san: Nxe4, line: 1596, page: '41'}
      - {san: Re1, line: 1597, page: '41'}
      - {san: d5, line: 1598, page: '41'}
      - {san: Rxe4+, line: 1599, page: '41'}
      - {san: dxe4, line: 1600, page: '41'}
      - {san: Ng5, line: 1601, page: '41'}
      - {san: O-O, line: 1605, page: '42'}
      - {san: Qh5, line: 1606, page: '42'}
      - {san: h6, line: 1608, page: '42'}
      - {san: Nxf7, line: 1609, page: '42'}
      - san: Qf6
        status: decided
        line: 1614
        page: '42'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 42, l. 7.'
      - {san: Nxh6+, line: 1615, page: '42'}
      - {san: Kh8, line: 1617, page: '42'}
      - {san: Nf7+, line: 1618, page: '42'}
      - {san: Kg8, line: 1620, page: '42'}
      - {san: Qh8#, line: 1621, page: '42'}
  - passage: gambett-16
    result: 1-0
    parent: gambett-15
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 d6 d4 exd4 cxd4 Bb4+ Nc3 Nf6 O-O Bxc3 bxc3 Nxe4 Re1 d5
      Rxe4+ dxe4 Ng5 O-O Qh5 h6 Nxf7
    notices:
      - code: branch-point
        line: 1626
        note: the passage does not replay from the sign printed; it does from another sign, after
          14. Nxf7 of Gambett 15
    moves:
      - {san: Rxf7, line: 1628, page: '43'}
      - {san: Bxf7+, line: 1629, page: '43'}
      - {san: Kf8, line: 1630, page: '43'}
      - {san: Ba3+, line: 1631, page: '43'}
      - {san: Ne7, line: 1633, page: '43'}
      - {san: Bb3, line: 1635, page: '43'}
      - {san: Qe8, line: 1637, page: '43'}
      - {san: Qd5, line: 1638, page: '43'}
      - {san: c5, line: 1640, page: '43'}
      - {san: Bxc5, line: 1641, page: '43'}
      - {san: a6, line: 1642, page: '43'}
      - {san: Qg8#, line: 1643, page: '43'}
  - passage: gambett-17
    result: 1-0
    parent: gambett-15
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 d6 d4 exd4 cxd4 Bb4+ Nc3 Nf6 O-O Bxc3 bxc3 Nxe4 Re1 d5
      Rxe4+ dxe4 Ng5 O-O Qh5 h6 Nxf7
    moves:
      - {san: Rxf7, line: 1650, page: '44'}
      - {san: Bxf7+, line: 1651, page: '44'}
      - {san: Kh7, line: 1652, page: '44'}
      - {san: Bxh6, line: 1653, page: '44'}
      - {san: gxh6, line: 1655, page: '44'}
      - {san: Qg6+, line: 1656, page: '44'}
      - {san: Kh8, line: 1658, page: '44'}
      - {san: Qxh6#, line: 1659, page: '44'}
  - passage: gambett-18
    parent: gambett-15
    inherited: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 d6 d4 exd4 cxd4 Bb4+ Nc3 Nf6 O-O Bxc3 bxc3 Nxe4 Re1 d5
      Rxe4+ dxe4 Ng5 O-O Qh5 h6 Nxf7
    moves:
      - {san: Rxf7, line: 1666, page: '45'}
      - {san: Bxf7+, line: 1667, page: '45'}
      - {san: Kh8, line: 1668, page: '45'}
      - {san: Bxh6, line: 1669, page: '45'}
      - {san: Bg4, line: 1671, page: '45'}
      - {san: Bxg7+, line: 1673, page: '45'}
      - {san: Kxg7, line: 1675, page: '45'}
      - {san: Qg6+, line: 1676, page: '45'}
      - {san: Kf8, line: 1678, page: '45'}
      - {san: Bb3, line: 1679, page: '45'}
      - {san: Qe8, line: 1681, page: '45'}
      - {san: Qg8+, line: 1682, page: '45'}
      - {san: Ke7, line: 1684, page: '45'}
      - {san: Qxg4, line: 1685, page: '45'}
      - {san: Kd8, line: 1686, page: '45'}
      - {san: Re1, line: 1687, page: '45'}
      - {san: a6, line: 1688, page: '45'}
      - {san: Qxe4, line: 1689, page: '45'}
  - passage: gambett-19
    moves:
      - {san: e4, line: 1694, page: '46'}
      - {san: e5, line: 1695, page: '46'}
      - {san: Nf3, line: 1696, page: '46'}
      - {san: Nf6, line: 1698, page: '46'}
      - {san: Nxe5, line: 1699, page: '46'}
      - {san: Nxe4, line: 1700, page: '46'}
      - {san: Qe2, line: 1701, page: '46'}
      - {san: Qe7, line: 1702, page: '46'}
      - {san: Qxe4, line: 1703, page: '46'}
      - {san: d6, line: 1704, page: '46'}
      - {san: d4, line: 1705, page: '46'}
      - {san: f6, line: 1706, page: '46'}
      - {san: f4, line: 1707, page: '46'}
      - {san: Nd7, status: inferred, line: 1708, page: '46'}
      - {san: Nc3, line: 1709, page: '46'}
      - {san: dxe5, line: 1711, page: '46'}
      - {san: fxe5, line: 1712, page: '46'}
      - {san: fxe5, line: 1714, page: '46'}
      - {san: Nd5, line: 1715, page: '46'}
      - {san: Qd6, line: 1717, page: '46'}
      - {san: dxe5, line: 1720, page: '47'}
      - {san: Qc6, line: 1721, page: '47'}
      - {san: Bb5, line: 1722, page: '47'}
      - {san: Qc5, line: 1724, page: '47'}
      - {san: Be3, line: 1725, page: '47'}
      - {san: Qxb5, line: 1727, page: '47'}
      - {san: Nxc7+, line: 1728, page: '47'}
      - {san: Kd8, line: 1730, page: '47'}
      - {san: Nxb5, line: 1731, page: '47'}
  - passage: gambett-20
    result: 1-0
    moves:
      - {san: e4, line: 1736, page: '48'}
      - {san: e5, line: 1737, page: '48'}
      - {san: Nf3, line: 1738, page: '48'}
      - {san: d6, line: 1739, page: '48'}
      - {san: Bc4, line: 1740, page: '48'}
      - {san: Bg4, line: 1742, page: '48'}
      - {san: h3, line: 1744, page: '48'}
      - {san: Bh5, line: 1745, page: '48'}
      - {san: c3, line: 1747, page: '48'}
      - {san: Nf6, line: 1748, page: '48'}
      - {san: d3, line: 1749, page: '48'}
      - {san: Be7, line: 1750, page: '48'}
      - {san: Be3, line: 1752, page: '48'}
      - {san: O-O, line: 1753, page: '48'}
      - {san: g4, line: 1754, page: '48'}
      - {san: Bg6, line: 1755, page: '48'}
      - {san: Nh4, line: 1757, page: '48'}
      - {san: c6, line: 1759, page: '48'}
      - {san: Nxg6, line: 1760, page: '48'}
      - {san: hxg6, line: 1763, page: '49'}
      - {san: h4, line: 1764, page: '49'}
      - {san: b5, line: 1765, page: '49'}
      - {san: Bb3, line: 1766, page: '49'}
      - {san: a5, line: 1767, page: '49'}
      - {san: a3, line: 1768, page: '49'}
      - {san: a4, line: 1769, page: '49'}
      - {san: Ba2, line: 1770, page: '49'}
      - {san: Na6, line: 1771, page: '49'}
      - {san: h5, line: 1772, page: '49'}
      - {san: gxh5, line: 1773, page: '49'}
      - {san: g5, line: 1774, page: '49'}
      - {san: Ng4, line: 1775, page: '49'}
      - {san: Rxh5, line: 1777, page: '49'}
      - {san: Nxe3, line: 1778, page: '49'}
      - {san: Rh8+, line: 1779, page: '49'}
      - {san: Kxh8, line: 1780, page: '49'}
      - {san: Qh5+, line: 1781, page: '49'}
      - {san: Kg8, line: 1783, page: '49'}
      - {san: g6, line: 1784, page: '49'}
      - {san: Nc2+, line: 1785, page: '49'}
      - {san: Kd1, line: 1787, page: '49'}
      - {san: Nxa1, line: 1788, page: '49'}
      - {san: Qh7#, line: 1789, page: '49'}
  - passage: gambett-21
    moves:
      - {san: e4, line: 1794, page: '50'}
      - {san: e5, line: 1795, page: '50'}
      - {san: Nf3, line: 1796, page: '50'}
      - {san: d6, line: 1797, page: '50'}
      - {san: Bc4, line: 1798, page: '50'}
      - {san: Bg4, line: 1800, page: '50'}
      - {san: h3, line: 1802, page: '50'}
      - {san: Bxf3, line: 1803, page: '50'}
      - {san: Qxf3, line: 1804, page: '50'}
      - {san: Nf6, line: 1808, page: '50'}
      - {san: Qb3, line: 1809, page: '50'}
      - {san: Nxe4, line: 1813, page: '50'}
      - {san: Bxf7+, line: 1814, page: '50'}
      - {san: Kd7, line: 1816, page: '50'}
      - {san: Qe6+, line: 1817, page: '50'}
      - {san: Kc6, line: 1819, page: '50'}
      - {san: Qd5+, line: 1820, page: '50'}
      - {san: Kb6, line: 1822, page: '50'}
      - {san: Qxe4, line: 1823, page: '50'}
  - passage: gambett-22
    parent: gambett-21
    inherited: e4 e5 Nf3 d6 Bc4 Bg4 h3 Bxf3 Qxf3
    moves:
      - {san: Qf6, line: 1830, page: '51'}
      - {san: Qb3, line: 1831, page: '51'}
      - {san: b6, line: 1832, page: '51'}
      - {san: Nc3, line: 1833, page: '51'}
      - {san: c6, line: 1837, page: '51'}
      - {san: Nd5, line: 1838, page: '51'}
      - {san: Qd8, line: 1840, page: '51'}
      - {san: Nxb6, line: 1841, page: '51'}
      - {san: Qxb6, line: 1843, page: '51'}
      - {san: Bxf7+, line: 1844, page: '51'}
      - {san: Kd7, line: 1846, page: '51'}
      - {san: Bxg8, line: 1847, page: '51'}
      - {san: d5, line: 1848, page: '51'}
      - {san: exd5, line: 1849, page: '51'}
      - {san: Qxb3, line: 1850, page: '51'}
      - {san: dxc6+, line: 1851, page: '51'}
      - {san: Nxc6, line: 1853, page: '51'}
      - {san: Bxb3, line: 1854, page: '51'}
  - passage: gambett-23
    result: 1-0
    parent: gambett-22
    inherited: e4 e5 Nf3 d6 Bc4 Bg4 h3 Bxf3 Qxf3 Qf6 Qb3 b6 Nc3
    moves:
      - {san: Ne7, line: 1861, page: '52'}
      - {san: Nb5, line: 1862, page: '52'}
      - {san: Na6, line: 1864, page: '52'}
      - {san: Qa4, line: 1866, page: '52'}
      - {san: Nc5, line: 1867, page: '52'}
      - {san: Nxd6+, line: 1869, page: '52'}
      - {san: Kd8, line: 1871, page: '52'}
      - {san: Qe8#, line: 1872, page: '52'}
  - passage: gambett-24
    parent: gambett-21
    inherited: e4 e5 Nf3 d6 Bc4 Bg4 h3 Bxf3 Qxf3 Nf6 Qb3
    moves:
      - {san: Qd7, line: 1878, page: '52'}
      - {san: Qxb7, line: 1879, page: '52'}
      - {san: Qc6, line: 1881, page: '52'}
      - {san: Bb5, line: 1882, page: '52'}
      - san: Qxb5
        status: emended
        line: 1886
        page: '53'
        note: 'The printed phrase is read as Qxb5: the man taken is the King''s Bishop, not the
          Queen''s Bishop; as printed, no legal move fits.'
        entry: {line: 1886, text: Black, move: Qxb5}
      - {san: Qxb5+, line: 1887, page: '53'}
  - passage: gambett-25
    result: 1-0
    moves:
      - {san: e4, line: 1891, page: '53'}
      - {san: e5, line: 1892, page: '53'}
      - {san: Nf3, line: 1893, page: '53'}
      - {san: Nc6, line: 1894, page: '53'}
      - {san: Bc4, line: 1895, page: '53'}
      - {san: Nf6, line: 1897, page: '53'}
      - {san: Ng5, line: 1898, page: '53'}
      - {san: d5, line: 1900, page: '53'}
      - {san: exd5, line: 1901, page: '53'}
      - {san: Nxd5, line: 1902, page: '53'}
      - {san: Nxf7, line: 1903, page: '53'}
      - {san: Kxf7, line: 1905, page: '53'}
      - {san: Qf3+, line: 1906, page: '53'}
      - {san: Ke6, line: 1908, page: '53'}
      - {san: Nc3, line: 1909, page: '53'}
      - {san: Ne7, line: 1910, page: '53'}
      - {san: O-O, line: 1911, page: '53'}
      - {san: c6, line: 1912, page: '53'}
      - {san: Re1, line: 1913, page: '53'}
      - {san: Bd7, line: 1916, page: '54'}
      - {san: d4, line: 1917, page: '54'}
      - {san: Kd6, line: 1918, page: '54'}
      - {san: Rxe5, line: 1919, page: '54'}
      - {san: Ng6, line: 1920, page: '54'}
      - {san: Nxd5, line: 1922, page: '54'}
      - {san: Nxe5, line: 1923, page: '54'}
      - {san: dxe5+, line: 1924, page: '54'}
      - {san: Kc5, line: 1928, page: '54'}
      - {san: Qe3+, line: 1929, page: '54'}
      - {san: Kxc4, line: 1930, page: '54'}
      - {san: Qd3+, line: 1931, page: '54'}
      - {san: Kc5, line: 1932, page: '54'}
      - {san: b4#, line: 1933, page: '54'}
  - passage: gambett-26
    result: 1-0
    parent: gambett-25
    inherited: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3 Ne7 O-O c6 Re1 Bd7
      d4 Kd6 Rxe5 Ng6 Nxd5 Nxe5 dxe5+
    moves:
      - {san: Kxe5, line: 1939, page: '54'}
      - {san: Qf4+, line: 1940, page: '54'}
      - {san: Ke6, line: 1942, page: '54'}
      - {san: Nc7+, line: 1943, page: '54'}
      - {san: Ke7, line: 1947, page: '55'}
      - {san: Qg5+, line: 1948, page: '55'}
      - {san: Kd6, line: 1950, page: '55'}
      - {san: Bf4#, line: 1951, page: '55'}
  - passage: gambett-27
    result: 1-0
    parent: gambett-25
    inherited: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3 Ne7 O-O c6 Re1 Bd7
      d4 Kd6 Rxe5 Ng6 Nxd5 Nxe5 dxe5+
    moves:
      - {san: Ke6, line: 1957, page: '55'}
      - {san: Nc7+, line: 1958, page: '55'}
      - {san: Kxe5, line: 1960, page: '55'}
      - {san: Qf4#, line: 1961, page: '55'}
  - passage: gambett-28
    result: 1-0
    parent: gambett-25
    inherited: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3 Ne7 O-O c6 Re1 Bd7
      d4 Kd6 Rxe5 Ng6 Nxd5 Nxe5 dxe5+
    moves:
      - {san: Ke6, line: 1967, page: '55'}
      - {san: Nc7+, line: 1968, page: '55'}
      - {san: Ke7, line: 1970, page: '55'}
      - {san: Qf7#, line: 1971, page: '55'}
  - passage: gambett-29
    moves:
      - {san: e4, line: 1976, page: '56'}
      - {san: e5, line: 1977, page: '56'}
      - {san: f4, line: 1978, page: '56'}
      - {san: Nf6, line: 1979, page: '56'}
      - {san: Nc3, line: 1980, page: '56'}
      - {san: exf4, line: 1981, page: '56'}
      - {san: d4, line: 1982, page: '56'}
      - {san: Bb4, line: 1983, page: '56'}
      - {san: Bd3, line: 1985, page: '56'}
      - {san: Qe7, line: 1986, page: '56'}
      - {san: Qe2, line: 1987, page: '56'}
      - {san: Nc6, line: 1988, page: '56'}
      - {san: e5, line: 1989, page: '56'}
      - {san: Nxd4, line: 1993, page: '56'}
      - {san: exf6, line: 1994, page: '56'}
      - {san: Nxe2, line: 1995, page: '56'}
      - {san: fxe7, line: 1996, page: '56'}
      - {san: Nxc3, line: 1997, page: '56'}
      - {san: a3, line: 1998, page: '56'}
      - {san: Ba5, line: 1999, page: '56'}
      - {san: Bd2, line: 2001, page: '56'}
      - {san: Kxe7, line: 2002, page: '56'}
      - {san: Bxc3, line: 2003, page: '56'}
  - passage: gambett-30
    parent: gambett-29
    inherited: e4 e5 f4 Nf6 Nc3 exf4 d4 Bb4 Bd3 Qe7 Qe2 Nc6 e5
    moves:
      - {san: Nd5, line: 2010, page: '57'}
      - {san: Bd2, line: 2012, page: '57'}
      - {san: Nxd4, line: 2013, page: '57'}
      - {san: Nxd5, line: 2014, page: '57'}
      - {san: Qh4+, line: 2015, page: '57'}
      - {san: g3, line: 2017, page: '57'}
      - {san: fxg3, line: 2018, page: '57'}
      - {san: Qg2, line: 2019, page: '57'}
      - {san: gxh2+, line: 2020, page: '57'}
      - {san: Kf1, line: 2022, page: '57'}
      - {san: Bxd2, line: 2023, page: '57'}
      - {san: Rxh2, line: 2024, page: '57'}
      - {san: Qd8, line: 2025, page: '57'}
      - {san: Qxg7, line: 2026, page: '57'}
      - {san: Rf8, line: 2027, page: '57'}
      - {san: Rxd2, line: 2028, page: '57'}
      - {san: Ne6, line: 2029, page: '57'}
      - {san: Nf6+, line: 2030, page: '57'}
      - {san: Ke7, line: 2032, page: '57'}
      - {san: Qxh7, line: 2033, page: '57'}
      - {san: Rh8, line: 2036, page: '58'}
      - {san: Nd5+, line: 2037, page: '58'}
      - {san: Ke8, line: 2039, page: '58'}
      - {san: Qxh8+, line: 2040, page: '58'}
  - passage: gambett-31
    result: 1-0
    moves:
      - {san: e4, line: 2044, page: '58'}
      - {san: e5, line: 2045, page: '58'}
      - {san: Nf3, line: 2046, page: '58'}
      - {san: f6, line: 2047, page: '58'}
      - {san: Nxe5, line: 2048, page: '58'}
      - {san: fxe5, line: 2049, page: '58'}
      - {san: Qh5+, line: 2050, page: '58'}
      - {san: Ke7, line: 2052, page: '58'}
      - {san: Qxe5+, line: 2053, page: '58'}
      - {san: Kf7, line: 2055, page: '58'}
      - san: Bc4+
        status: emended
        line: 2056
        page: '58'
        note: 'The printed phrase is read as Bc4+: the file is the Queen''s Bishop''s, not the
          Queen''s; as printed, no legal move fits.'
        entry: {line: 2056, text: White, move: Bc4+}
      - {san: d5, line: 2061, page: '58'}
      - {san: Bxd5+, line: 2062, page: '58'}
      - {san: Kg6, line: 2063, page: '58'}
      - {san: h4, line: 2064, page: '58'}
      - {san: h6, line: 2068, page: '58'}
      - {san: Bxb7, line: 2071, page: '59'}
      - {san: Bxb7, line: 2072, page: '59'}
      - {san: Qf5#, line: 2073, page: '59'}
  - passage: gambett-32
    result: 1-0
    parent: gambett-31
    inherited: e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+
    moves:
      - {san: Kg6, line: 2079, page: '59'}
      - {san: Qf5+, line: 2080, page: '59'}
      - {san: Kh6, line: 2082, page: '59'}
      - {san: d4+, line: 2083, page: '59'}
      - {san: g5, line: 2085, page: '59'}
      - {san: h4, line: 2086, page: '59'}
      - {san: Kg7, line: 2087, page: '59'}
      - {san: Qf7+, line: 2088, page: '59'}
      - {san: Kh6, line: 2090, page: '59'}
      - {san: hxg5#, line: 2091, page: '59'}
  - passage: gambett-33
    result: 1-0
    parent: gambett-31
    inherited: e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+ d5 Bxd5+ Kg6 h4
    moves:
      - {san: Qf6, line: 2099, page: '60'}
      - {san: Qe8+, line: 2100, page: '60'}
      - {san: Kh6, line: 2102, page: '60'}
      - {san: d4+, line: 2103, page: '60'}
      - {san: g5, line: 2105, page: '60'}
      - {san: hxg5+, line: 2106, page: '60'}
      - {san: Kg7, line: 2109, page: '60'}
      - {san: gxf6+, line: 2110, page: '60'}
      - {san: Nxf6, line: 2111, page: '60'}
      - {san: Qf7#, line: 2112, page: '60'}
  - passage: gambett-34
    result: 1-0
    parent: gambett-31
    inherited: e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+ d5 Bxd5+ Kg6 h4
    moves:
      - {san: Bd6, line: 2118, page: '60'}
      - {san: h5+, line: 2119, page: '60'}
      - {san: Kh6, line: 2120, page: '60'}
      - {san: d4+, line: 2121, page: '60'}
      - {san: g5, line: 2123, page: '60'}
      - {san: Qxh8, line: 2126, page: '61'}
      - {san: c6, line: 2127, page: '61'}
      - {san: Bxg8, line: 2128, page: '61'}
      - {san: Qe7, line: 2129, page: '61'}
      - {san: Bxh7, line: 2130, page: '61'}
      - {san: Qxh7, line: 2131, page: '61'}
      - {san: Qf6+, line: 2132, page: '61'}
      - {san: Qg6, line: 2134, page: '61'}
      - {san: Qxg6#, line: 2136, page: '61'}
  - passage: gambett-35
    parent: gambett-31
    inherited: e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+ d5 Bxd5+ Kg6 h4
    moves:
      - {san: h5, line: 2143, page: '61'}
      - {san: Bxb7, line: 2144, page: '61'}
      - {san: Bxb7, line: 2146, page: '61'}
      - {san: Qf5+, line: 2147, page: '61'}
      - {san: Kh6, line: 2149, page: '61'}
      - {san: d4+, line: 2150, page: '61'}
      - {san: g5, line: 2152, page: '61'}
      - {san: Bxg5+, line: 2155, page: '62'}
      - {san: Kg7, line: 2157, page: '62'}
      - {san: Bxd8, line: 2158, page: '62'}
  - passage: gambett-36
    first: black
    result: 1-0
    moves:
      - {san: e5, line: 2162, page: '62'}
      - {san: e4, line: 2163, page: '62'}
      - {san: Nf6, line: 2164, page: '62'}
      - {san: Nc3, line: 2165, page: '62'}
      - {san: Bc5, line: 2167, page: '62'}
      - {san: Bc4, line: 2169, page: '62'}
      - {san: O-O, line: 2170, page: '62'}
      - {san: Nf3, line: 2171, page: '62'}
      - {san: Re8, line: 2173, page: '62'}
      - {san: O-O, line: 2174, page: '62'}
      - {san: c6, line: 2175, page: '62'}
      - {san: Re1, line: 2176, page: '62'}
      - {san: d5, line: 2177, page: '62'}
      - {san: exd5, line: 2178, page: '62'}
      - {san: e4, line: 2179, page: '62'}
      - {san: Ng5, line: 2180, page: '62'}
      - {san: cxd5, line: 2182, page: '62'}
      - san: Nxd5
        status: decided
        line: 2185
        page: '63'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 36, l. 1; the words are on p. 63.'
      - {san: Nxd5, line: 2186, page: '63'}
      - {san: Qh5, line: 2187, page: '63'}
      - {san: Nf6, line: 2192, page: '63'}
      - {san: Qxf7+, line: 2193, page: '63'}
      - {san: Kh8, line: 2195, page: '63'}
      - {san: Qg8+, line: 2196, page: '63'}
      - san: Nxg8
        status: ambiguous
        line: 2198
        page: '63'
        candidates: [Nxg8, Rxg8]
        note: The words fit Nxg8 and Rxg8, and nothing later decides.
        entry: {line: 2198, text: Black, move: Nxg8}
      - san: Nf7#
        status: emended
        line: 2199
        page: '63'
        note: 'The printed phrase is read as Nf7#: the man moved is the King''s Knight, not the
          Queen''s Knight; as printed, no legal move fits.'
        entry: {line: 2199, text: VVhite, move: Nf7#}
  - passage: gambett-37
    first: black
    parent: gambett-36
    inherited: e5 e4 Nf6 Nc3 Bc5 Bc4 O-O Nf3 Re8 O-O c6 Re1 d5 exd5 e4 Ng5 cxd5 Nxd5 Nxd5 Qh5
    notices:
      - code: branch-point
        line: 2203
        note: the passage does not replay from the sign printed; it does from another sign, after
          11. Qh5 of Gambett 36
    moves:
      - {san: h6, line: 2205, page: '63'}
      - {san: Qxf7+, line: 2206, page: '63'}
      - {san: Kh8, line: 2208, page: '63'}
      - {san: Qg6, line: 2209, page: '63'}
      - {san: hxg5, line: 2211, page: '63'}
      - {san: Qh5+, line: 2212, page: '63'}
      - {san: Kg8, line: 2214, page: '63'}
      - {san: Bxd5+, line: 2217, page: '64'}
      - {san: Be6, line: 2219, page: '64'}
      - {san: Rxe4, line: 2221, page: '64'}
      - {san: Qd7, line: 2223, page: '64'}
      - {san: Qg6, line: 2224, page: '64'}
      - {san: Bf7, line: 2226, page: '64'}
      - {san: Bxf7+, line: 2228, page: '64'}
      - {san: Qxf7, line: 2229, page: '64'}
      - {san: Rxe8+, line: 2230, page: '64'}
      - {san: Bf8, line: 2231, page: '64'}
      - {san: Qxf7+, line: 2232, page: '64'}
      - {san: Kxf7, line: 2233, page: '64'}
      - {san: Re4, line: 2234, page: '64'}
  - passage: gambett-38
    first: black
    parent: gambett-36
    inherited: e5 e4 Nf6 Nc3 Bc5 Bc4 O-O Nf3 Re8 O-O c6 Re1 d5 exd5 e4 Ng5 cxd5 Nxd5 Nxd5 Qh5
    moves:
      - {san: Be6, line: 2241, page: '65'}
      - {san: Qxh7+, line: 2242, page: '65'}
      - {san: Kf8, line: 2244, page: '65'}
      - {san: Qh8+, line: 2245, page: '65'}
      - {san: Ke7, line: 2247, page: '65'}
      - {san: Qxg7, line: 2248, page: '65'}
      - {san: Rg8, line: 2249, page: '65'}
      - {san: Nxe6, line: 2250, page: '65'}
      - {san: Kxe6, line: 2251, page: '65'}
      - {san: Rxe4+, line: 2252, page: '65'}
      - {san: Kd6, line: 2253, page: '65'}
      - {san: Qxf7, line: 2254, page: '65'}
      - {san: Kc6, line: 2255, page: '65'}
      - {san: Bxd5+, line: 2256, page: '65'}
      - {san: Qxd5, line: 2257, page: '65'}
      - {san: Re6+, line: 2258, page: '65'}
      - {san: Bd6, line: 2260, page: '65'}
      - {san: Qxg8, line: 2261, page: '65'}
  - passage: gambett-39
    first: black
    moves:
      - {san: e5, line: 2266, page: '66'}
      - {san: e4, line: 2267, page: '66'}
      - {san: Nf6, line: 2268, page: '66'}
      - {san: f4, line: 2270, page: '66'}
      - {san: Nxe4, line: 2271, page: '66'}
      - {san: Qe2, line: 2272, page: '66'}
      - {san: Qh4+, line: 2273, page: '66'}
      - {san: g3, line: 2275, page: '66'}
      - san: Nxg3
        status: emended
        line: 2276
        page: '66'
        note: 'The printed phrase is emended: the move is Black''s, whose turn it is.'
        entry: {line: 2276, text: White, move: Nxg3}
      - {san: Qxe5+, line: 2278, page: '66'}
      - {san: Be7, line: 2282, page: '66'}
      - {san: Nf3, line: 2284, page: '66'}
      - {san: Qh5, line: 2285, page: '66'}
      - {san: Qxg7, line: 2286, page: '66'}
      - {san: Nxh1, line: 2290, page: '66'}
      - {san: Qxh8+, line: 2291, page: '66'}
      - {san: Bf8, line: 2292, page: '66'}
      - {san: Qe5+, line: 2293, page: '66'}
      - {san: Qxe5+, line: 2297, page: '67'}
      - {san: fxe5, line: 2298, page: '67'}
      - {san: Bc5, line: 2299, page: '67'}
      - {san: d4, line: 2301, page: '67'}
      - {san: Bb6, line: 2302, page: '67'}
      - {san: Bg2, line: 2304, page: '67'}
  - passage: gambett-40
    first: black
    parent: gambett-39
    inherited: e5 e4 Nf6 f4 Nxe4 Qe2 Qh4+ g3 Nxg3 Qxe5+
    moves:
      - {san: Kd8, line: 2311, page: '67'}
      - {san: Nf3, line: 2312, page: '67'}
      - {san: Qh5, line: 2314, page: '67'}
      - {san: hxg3, line: 2315, page: '67'}
      - {san: Qxh1, line: 2317, page: '67'}
      - {san: Ng5, line: 2318, page: '67'}
      - {san: Qh5, line: 2320, page: '67'}
      - {san: Ne6+, line: 2321, page: '67'}
      - {san: dxe6, line: 2323, page: '67'}
      - {san: Qxh5, line: 2324, page: '67'}
  - passage: gambett-41
    first: black
    parent: gambett-39
    inherited: e5 e4 Nf6 f4 Nxe4 Qe2 Qh4+ g3 Nxg3 Qxe5+ Be7 Nf3 Qh5
    notices:
      - code: branch-point
        line: 2330
        note: the passage does not replay from the sign printed; it does after 7... Qh5 of Gambett
          39
    moves:
      - san: hxg3
        status: ambiguous
        line: 2332
        page: '68'
        note: The passage does not replay from the sign printed; it does after 7... Qh5 of Gambett
          39.
        entry: {line: 2330, text: Play, parent: Gambett. xxxix, after_ply: 13}
      - {san: Qxh1, line: 2334, page: '68'}
      - {san: Qxg7, line: 2335, page: '68'}
      - {san: Rf8, line: 2336, page: '68'}
      - {san: Kf2, line: 2337, page: '68'}
      - {san: Bc5+, line: 2338, page: '68'}
      - {san: d4, line: 2340, page: '68'}
      - {san: Be7, line: 2341, page: '68'}
      - san: Nc3
        status: decided
        line: 2342
        page: '68'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 68, l. 13.'
      - {san: c6, line: 2343, page: '68'}
      - {san: Bd2, line: 2344, page: '68'}
      - {san: d5, line: 2345, page: '68'}
      - {san: Nxd5, line: 2346, page: '68'}
      - {san: cxd5, line: 2347, page: '68'}
      - {san: Bb5+, line: 2348, page: '68'}
      - {san: Bd7, line: 2350, page: '68'}
      - {san: Bxd7+, line: 2352, page: '68'}
      - {san: Nxd7, line: 2353, page: '68'}
      - {san: Rxh1, line: 2354, page: '68'}
  - passage: gambett-42
    first: black
    moves:
      - {san: e5, line: 2359, page: '69'}
      - {san: e4, line: 2360, page: '69'}
      - {san: Nf6, line: 2361, page: '69'}
      - {san: f4, line: 2363, page: '69'}
      - {san: exf4, line: 2364, page: '69'}
      - {san: e5, line: 2365, page: '69'}
      - {san: Ne4, line: 2366, page: '69'}
      - {san: Nf3, line: 2368, page: '69'}
      - {san: g5, line: 2369, page: '69'}
      - {san: d3, line: 2370, page: '69'}
      - {san: Nc5, line: 2371, page: '69'}
      - {san: b4, line: 2373, page: '69'}
      - {san: Nca6, line: 2374, page: '69'}
      - {san: a3, line: 2375, page: '69'}
      - {san: Bg7, line: 2376, page: '69'}
      - {san: d4, line: 2378, page: '69'}
      - {san: d6, line: 2379, page: '69'}
      - {san: Bb2, line: 2380, page: '69'}
      - {san: dxe5, line: 2382, page: '69'}
      - {san: Nxe5, status: inferred, line: 2383, page: '69'}
      - {san: h6, line: 2386, page: '70'}
      - {san: d5, line: 2387, page: '70'}
      - {san: Nd7, status: inferred, line: 2388, page: '70'}
      - {san: Bb5, line: 2389, page: '70'}
      - {san: c6, line: 2391, page: '70'}
      - {san: dxc6, line: 2392, page: '70'}
      - {san: Nxe5, line: 2393, page: '70'}
      - {san: cxb7+, line: 2394, page: '70'}
      - {san: Bd7, line: 2396, page: '70'}
      - {san: Bxd7+, line: 2397, page: '70'}
      - {san: Nxd7, line: 2398, page: '70'}
      - {san: Bxg7, line: 2399, page: '70'}
      - {san: Rg8, line: 2400, page: '70'}
      - san: bxa8=Q
        status: ambiguous
        line: 2401
        page: '70'
        candidates: [bxa8=Q, bxa8=B, bxa8=N]
        note: The words fit bxa8=Q, bxa8=B and bxa8=N, and nothing later decides.
        entry: {line: 2401, text: White, move: bxa8=Q}
      - {san: Qxa8, line: 2402, page: '70'}
      - {san: O-O, line: 2403, page: '70'}
      - {san: Rxg7, line: 2404, page: '70'}
      - {san: Qe2+, line: 2405, page: '70'}
      - {san: Kf8, line: 2406, page: '70'}
      - {san: Qxa6, line: 2407, page: '70'}
      - {san: g4, line: 2408, page: '70'}
      - {san: Qd6+, line: 2409, page: '70'}
      - {san: Ke8, line: 2411, page: '70'}
      - {san: Re1+, line: 2412, page: '70'}
      - {san: Kd8, line: 2413, page: '70'}
      - {san: Rd1, line: 2414, page: '70'}
      - {san: f5, line: 2415, page: '70'}
      - {san: Qf6+, line: 2418, page: '71'}
      - {san: Ke8, line: 2420, page: '71'}
      - {san: Qxg7, line: 2421, page: '71'}
  - passage: gambett-43
    first: black
    moves:
      - {san: e5, line: 2425, page: '71'}
      - {san: e4, line: 2426, page: '71'}
      - {san: Nf6, line: 2427, page: '71'}
      - {san: Nc3, line: 2428, page: '71'}
      - {san: Bc5, line: 2429, page: '71'}
      - {san: Bc4, line: 2431, page: '71'}
      - {san: O-O, line: 2432, page: '71'}
      - {san: Nf3, line: 2433, page: '71'}
      - {san: Re8, line: 2434, page: '71'}
      - {san: O-O, line: 2435, page: '71'}
      - {san: c6, line: 2436, page: '71'}
      - {san: Re1, line: 2437, page: '71'}
      - {san: d5, line: 2438, page: '71'}
      - {san: exd5, line: 2439, page: '71'}
      - {san: e4, line: 2440, page: '71'}
      - {san: Ng5, line: 2441, page: '71'}
      - {san: Bg4, line: 2443, page: '71'}
      - {san: Nxf7, line: 2445, page: '71'}
      - {san: Qb6, line: 2450, page: '72'}
      - {san: dxc6, line: 2451, page: '72'}
      - {san: Bxd1, line: 2455, page: '72'}
      - {san: cxb7, line: 2456, page: '72'}
      - {san: Qxb7, status: inferred, line: 2460, page: '72'}
      - {san: Nd6+, line: 2461, page: '72'}
      - {san: Kf8, line: 2463, page: '72'}
      - {san: Nxb7, line: 2464, page: '72'}
      - {san: Bxc2, line: 2465, page: '72'}
      - san: Nxc5
        status: emended
        line: 2467
        page: '72'
        note: 'The printed phrase is read as Nxc5: the man taken is the King''s Bishop, not the
          Queen''s Bishop; as printed, no legal move fits.'
        entry: {line: 2467, text: White, move: Nxc5}
  - passage: gambett-44
    first: black
    parent: gambett-43
    inherited: e5 e4 Nf6 Nc3 Bc5 Bc4 O-O Nf3 Re8 O-O c6 Re1 d5 exd5 e4 Ng5 Bg4 Nxf7
    moves:
      - {san: Kxf7, line: 2473, page: '72'}
      - {san: dxc6+, line: 2474, page: '72'}
      - {san: Kf8, line: 2476, page: '72'}
      - {san: cxb7, line: 2477, page: '72'}
      - {san: Bxd1, line: 2478, page: '72'}
      - {san: bxa8=Q, line: 2479, page: '72'}
      - {san: Qc7, line: 2480, page: '72'}
      - {san: Nd5, line: 2481, page: '72'}
      - {san: Nxd5, line: 2485, page: '73'}
      - {san: Qxd5, status: inferred, line: 2486, page: '73'}
      - {san: Nc6, line: 2487, page: '73'}
      - {san: Qg8+, line: 2489, page: '73'}
      - {san: Ke7, line: 2491, page: '73'}
      - {san: Qxg7+, line: 2492, page: '73'}
      - {san: Kd8, line: 2494, page: '73'}
      - {san: Qxc7+, line: 2495, page: '73'}
      - {san: Kxc7, line: 2496, page: '73'}
      - {san: c3, line: 2497, page: '73'}
  - passage: gambett-45
    first: black
    parent: gambett-43
    inherited: e5 e4 Nf6 Nc3 Bc5 Bc4 O-O Nf3 Re8 O-O c6 Re1 d5 exd5 e4 Ng5 Bg4 Nxf7 Qb6 dxc6
    moves:
      - {san: Nxc6, line: 2503, page: '73'}
      - {san: Nh6+, line: 2504, page: '73'}
      - {san: Kf8, line: 2506, page: '73'}
      - {san: Nxg4, line: 2507, page: '73'}
      - {san: Nxg4, line: 2508, page: '73'}
      - {san: Qxg4, line: 2509, page: '73'}
      - {san: Bxf2+, line: 2510, page: '73'}
      - {san: Kf1, line: 2512, page: '73'}
      - {san: Bxe1, line: 2515, page: '74'}
      - {san: Qf5+, line: 2516, page: '74'}
      - {san: Ke7, line: 2518, page: '74'}
      - {san: Nd5+, line: 2519, page: '74'}
      - {san: Kd6, line: 2520, page: '74'}
      - {san: Nxb6, line: 2521, page: '74'}
      - {san: Rf8, line: 2522, page: '74'}
      - {san: Bf7, line: 2523, page: '74'}
      - {san: axb6, line: 2525, page: '74'}
      - {san: Kxe1, line: 2526, page: '74'}
      - {san: Nd8, line: 2527, page: '74'}
      - {san: Qd5+, line: 2528, page: '74'}
      - {san: Kc7, line: 2530, page: '74'}
      - {san: Bh5, line: 2534, page: '74'}
  - passage: gambett-46
    first: black
    parent: gambett-43
    inherited: e5 e4 Nf6 Nc3 Bc5 Bc4 O-O Nf3 Re8 O-O c6 Re1 d5 exd5 e4 Ng5 Bg4 Nxf7 Qb6 dxc6 Bxd1
      cxb7
    moves:
      - {san: Bxf2+, line: 2541, page: '74'}
      - {san: Kh1, line: 2543, page: '74'}
      - {san: Nc6, line: 2544, page: '74'}
      - {san: Nd8+, line: 2545, page: '74'}
      - {san: Kf8, line: 2549, page: '75'}
      - {san: bxa8=Q, line: 2550, page: '75'}
      - {san: Rxd8, line: 2552, page: '75'}
      - {san: Qxd8+, line: 2553, page: '75'}
      - {san: Nxd8, line: 2554, page: '75'}
      - {san: Rxd1, line: 2555, page: '75'}
  - passage: gambett-47
    result: 1-0
    moves:
      - {san: e4, line: 2559, page: '75'}
      - {san: e6, line: 2560, page: '75'}
      - {san: d4, line: 2561, page: '75'}
      - {san: Nf6, line: 2562, page: '75'}
      - {san: Bd3, line: 2563, page: '75'}
      - {san: Nc6, line: 2564, page: '75'}
      - {san: Nf3, line: 2565, page: '75'}
      - {san: Bb4+, line: 2566, page: '75'}
      - {san: c3, line: 2568, page: '75'}
      - {san: Be7, line: 2569, page: '75'}
      - {san: h4, line: 2570, page: '75'}
      - {san: O-O, line: 2571, page: '75'}
      - {san: e5, line: 2572, page: '75'}
      - {san: Nd5, line: 2573, page: '75'}
      - {san: Bxh7+, line: 2574, page: '75'}
      - {san: Kxh7, line: 2576, page: '75'}
      - {san: Ng5+, line: 2579, page: '76'}
      - {san: Kg8, line: 2582, page: '76'}
      - {san: Qh5, line: 2583, page: '76'}
      - {san: Bxg5, line: 2584, page: '76'}
      - {san: hxg5, line: 2585, page: '76'}
      - {san: f5, line: 2586, page: '76'}
      - {san: g6, line: 2587, page: '76'}
      - {san: Re8, line: 2588, page: '76'}
      - {san: Qh8#, line: 2589, page: '76'}
  - passage: gambett-48
    result: 1-0
    parent: gambett-47
    inherited: e4 e6 d4 Nf6 Bd3 Nc6 Nf3 Bb4+ c3 Be7 h4 O-O e5 Nd5 Bxh7+ Kxh7 Ng5+
    moves:
      - {san: Bxg5, line: 2595, page: '76'}
      - {san: hxg5+, line: 2596, page: '76'}
      - {san: Kg6, line: 2598, page: '76'}
      - {san: Qh5+, line: 2599, page: '76'}
      - {san: Kf5, line: 2601, page: '76'}
      - {san: Qh7+, line: 2602, page: '76'}
      - {san: g6, line: 2604, page: '76'}
      - {san: Qh3+, line: 2605, page: '76'}
      - {san: Ke4, line: 2606, page: '76'}
      - {san: Qf3#, line: 2607, page: '76'}
  - passage: gambett-49
    parent: gambett-47
    inherited: e4 e6 d4 Nf6 Bd3 Nc6 Nf3 Bb4+ c3 Be7 h4 O-O e5 Nd5 Bxh7+ Kxh7 Ng5+
    moves:
      - {san: Kg6, line: 2614, page: '77'}
      - {san: h5+, line: 2615, page: '77'}
      - san: Kh6
        line: 2617
        page: '77'
        variations:
          - - {san: Kf5, line: 2627, page: '77'}
            - {san: g4#, line: 2628, page: '77'}
      - {san: Nxf7+, line: 2618, page: '77'}
      - {san: Kh7, line: 2620, page: '77'}
      - {san: Nxd8, line: 2621, page: '77'}
  - passage: gambett-50
    moves:
      - {san: e4, line: 2632, page: '77'}
      - {san: e5, line: 2633, page: '77'}
      - {san: Nf3, line: 2634, page: '77'}
      - {san: d6, line: 2635, page: '77'}
      - {san: h3, line: 2636, page: '77'}
      - {san: Nf6, line: 2639, page: '78'}
      - {san: c3, line: 2640, page: '78'}
      - {san: Nxe4, line: 2644, page: '78'}
      - {san: Qa4+, line: 2645, page: '78'}
      - {san: c6, line: 2646, page: '78'}
      - {san: Qxe4, line: 2647, page: '78'}
  - passage: gambett-51
    parent: gambett-50
    inherited: e4 e5 Nf3 d6 h3 Nf6 c3
    notices:
      - code: branch-point
        line: 2651
        note: the passage does not replay from the sign printed; it does from another sign, after
          4. c3 of Gambett 50
    moves:
      - {san: Nc6, line: 2653, page: '78'}
      - {san: d4, line: 2655, page: '78'}
      - {san: Nxe4, line: 2656, page: '78'}
      - {san: d5, line: 2657, page: '78'}
      - {san: Ne7, line: 2658, page: '78'}
      - {san: Qa4+, line: 2659, page: '78'}
      - {san: Bd7, line: 2660, page: '78'}
      - {san: Qxe4, line: 2661, page: '78'}
  - passage: gambett-52
    moves:
      - {san: e4, line: 2669, page: '79'}
      - {san: e5, line: 2670, page: '79'}
      - {san: f4, line: 2671, page: '79'}
      - {san: exf4, line: 2672, page: '79'}
      - {san: Nf3, line: 2673, page: '79'}
      - {san: g5, line: 2674, page: '79'}
      - {san: Bc4, line: 2675, page: '79'}
      - {san: g4, line: 2678, page: '79'}
      - {san: Ne5, line: 2679, page: '79'}
      - {san: Qh4+, line: 2681, page: '79'}
      - {san: Kf1, line: 2683, page: '79'}
      - {san: Nh6, line: 2684, page: '79'}
      - {san: d4, line: 2685, page: '79'}
      - {san: d6, line: 2686, page: '79'}
      - {san: Nd3, line: 2687, page: '79'}
      - {san: f3, line: 2688, page: '79'}
      - {san: g3, line: 2692, page: '80'}
      - {san: Qh3+, line: 2693, page: '80'}
      - {san: Ke1, line: 2698, page: '80'}
      - {san: Qg2, line: 2700, page: '80'}
      - {san: Nf2, line: 2702, page: '80'}
      - {san: Nc6, line: 2703, page: '80'}
      - {san: Bf1, line: 2704, page: '80'}
      - {san: Qxh1, line: 2705, page: '80'}
      - {san: Nxh1, line: 2706, page: '80'}
  - passage: gambett-53
    result: 1-0
    parent: gambett-52
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4
    moves:
      - {san: h6, line: 2712, page: '80'}
      - {san: h4, line: 2713, page: '80'}
      - {san: f6, line: 2714, page: '80'}
      - {san: Ne5, line: 2715, page: '80'}
      - {san: fxe5, line: 2718, page: '80'}
      - {san: Qh5+, line: 2719, page: '80'}
      - {san: Ke7, line: 2721, page: '80'}
      - {san: Qf7+, line: 2724, page: '81'}
      - {san: Kd6, line: 2726, page: '81'}
      - {san: Qd5+, line: 2727, page: '81'}
      - {san: Ke7, line: 2729, page: '81'}
      - {san: Qxe5#, line: 2730, page: '81'}
  - passage: gambett-54
    parent: gambett-53
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 h6 h4 f6 Ne5
    notices:
      - code: branch-point
        line: 2735
        note: the passage does not replay from the sign printed; it does from another sign, after
          6. Ne5 of Gambett 53
    moves:
      - {san: Qe7, line: 2737, page: '81'}
      - {san: Qh5+, line: 2738, page: '81'}
      - {san: Kd8, line: 2740, page: '81'}
      - {san: Nf7+, line: 2741, page: '81'}
      - {san: Ke8, line: 2743, page: '81'}
      - {san: Nxh8+, line: 2744, page: '81'}
      - {san: Kd8, line: 2746, page: '81'}
      - {san: Nf7+, line: 2747, page: '81'}
      - {san: Ke8, line: 2748, page: '81'}
      - {san: Nxg5+, line: 2749, page: '81'}
      - {san: Kd8, line: 2751, page: '81'}
      - {san: Nf7+, status: inferred, line: 2754, page: '82'}
      - {san: Ke8, line: 2755, page: '82'}
      - {san: Nxh6+, line: 2756, page: '82'}
      - {san: Kd8, line: 2758, page: '82'}
      - {san: Nxg8, line: 2759, page: '82'}
  - passage: gambett-55
    result: 1-0
    parent: gambett-52
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4
    notices:
      - code: branch-point
        line: 2764
        note: the passage does not replay from the sign printed; it does from another sign, after
          4. Bc4 of Gambett 52
    moves:
      - {san: Bg7, line: 2766, page: '82'}
      - {san: d4, line: 2771, page: '82'}
      - {san: d6, line: 2772, page: '82'}
      - {san: Nc3, line: 2773, page: '82'}
      - {san: c6, line: 2774, page: '82'}
      - {san: h4, line: 2775, page: '82'}
      - {san: h6, line: 2776, page: '82'}
      - {san: hxg5, line: 2777, page: '82'}
      - {san: hxg5, line: 2779, page: '82'}
      - {san: Rxh8, line: 2780, page: '82'}
      - {san: Bxh8, line: 2781, page: '82'}
      - {san: Ne5, line: 2782, page: '82'}
      - {san: dxe5, line: 2786, page: '83'}
      - {san: Qh5, line: 2787, page: '83'}
      - {san: Qf6, line: 2789, page: '83'}
      - {san: dxe5, line: 2790, page: '83'}
      - {san: Qg7, line: 2791, page: '83'}
      - {san: e6, line: 2793, page: '83'}
      - {san: Nf6, line: 2794, page: '83'}
      - {san: exf7+, line: 2795, page: '83'}
      - {san: Kf8, line: 2797, page: '83'}
      - {san: Bxf4, line: 2798, page: '83'}
      - {san: Nxh5, line: 2800, page: '83'}
      - {san: Bd6#, line: 2801, page: '83'}
  - passage: gambett-56
    parent: gambett-55
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7
    notices:
      - code: branch-point
        line: 2805
        note: the passage does not replay from the sign printed; it does from another sign, after
          4... Bg7 of Gambett 55
    moves:
      - {san: h4, line: 2807, page: '83'}
      - {san: g4, line: 2808, page: '83'}
      - {san: Ng5, line: 2809, page: '83'}
      - {san: Nh6, line: 2811, page: '83'}
      - {san: d4, line: 2812, page: '83'}
      - {san: f6, status: inferred, line: 2813, page: '83'}
      - {san: Bxf4, line: 2816, page: '84'}
      - {san: fxg5, line: 2818, page: '84'}
      - {san: Bxg5, status: inferred, line: 2820, page: '84'}
      - {san: Bf6, line: 2821, page: '84'}
      - {san: Bxh6, line: 2822, page: '84'}
      - san: Bxh4+
        status: emended
        line: 2823
        page: '84'
        note: 'The printed phrase is read as Bxh4+: the man moved is the King''s Bishop, not the
          Queen''s Bishop; as printed, no legal move fits.'
        entry: {line: 2823, text: Black, move: Bxh4+}
      - {san: Ke2, line: 2825, page: '84'}
      - {san: Qf6, line: 2826, page: '84'}
      - {san: Be3, line: 2827, page: '84'}
      - {san: Nc6, line: 2828, page: '84'}
      - {san: Nc3, line: 2830, page: '84'}
      - {san: Bg3, line: 2831, page: '84'}
      - {san: Nd5, line: 2833, page: '84'}
      - {san: Qg6, line: 2835, page: '84'}
      - {san: e5, line: 2836, page: '84'}
      - {san: Kd8, line: 2837, page: '84'}
      - {san: Bd3, line: 2838, page: '84'}
      - {san: Qf7, line: 2839, page: '84'}
      - {san: Bg5+, line: 2840, page: '84'}
      - {san: Ke8, line: 2842, page: '84'}
      - {san: Nxc7+, line: 2843, page: '84'}
      - {san: Kf8, line: 2845, page: '84'}
      - {san: Rf1, line: 2848, page: '85'}
      - {san: Nxd4+, line: 2849, page: '85'}
      - {san: Ke3, line: 2851, page: '85'}
      - {san: Nf3, line: 2852, page: '85'}
      - {san: gxf3, line: 2854, page: '85'}
      - {san: Qg8, line: 2855, page: '85'}
      - {san: fxg4+, line: 2856, page: '85'}
      - {san: Kg7, line: 2857, page: '85'}
      - {san: Bf6+, line: 2858, page: '85'}
      - {san: Kh6, line: 2860, page: '85'}
      - san: Rh1+
        status: emended
        line: 2861
        page: '85'
        note: 'The printed phrase is read as Rh1+: the move gives check, but not mate; as printed,
          no legal move fits.'
        entry: {line: 2861, text: White, move: Rh1+}
  - passage: gambett-57
    parent: gambett-55
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 Bg7 d4 d6 Nc3 c6 h4 h6 hxg5 hxg5 Rxh8 Bxh8 Ne5 dxe5 Qh5
      Qf6 dxe5 Qg7 e6 Nf6 exf7+
    moves:
      - {san: Ke7, line: 2867, page: '85'}
      - {san: Qe2, line: 2868, page: '85'}
      - {san: Be6, line: 2869, page: '85'}
      - {san: Bxe6, line: 2870, page: '85'}
      - {san: Kxe6, line: 2871, page: '85'}
      - {san: Qc4+, line: 2872, page: '85'}
      - {san: Ke7, line: 2873, page: '85'}
      - {san: Qb4+, line: 2874, page: '85'}
      - {san: Kxf7, line: 2878, page: '86'}
      - {san: Qxb7+, line: 2879, page: '86'}
      - {san: Nbd7, line: 2881, page: '86'}
      - {san: Qxa8, line: 2883, page: '86'}
  - passage: gambett-58
    parent: gambett-52
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4+ Kf1 Nh6 d4 d6 Nd3 f3 g3 Qh3+
    moves:
      - {san: Kf2, line: 2889, page: '86'}
      - {san: Qg2+, line: 2890, page: '86'}
      - {san: Ke3, line: 2892, page: '86'}
      - {san: Ng8, line: 2893, page: '86'}
      - {san: Nf4, line: 2894, page: '86'}
      - {san: Bh6, line: 2896, page: '86'}
      - {san: Bf1, line: 2898, page: '86'}
      - {san: Qxh1, line: 2899, page: '86'}
      - {san: Bb5+, line: 2900, page: '86'}
      - {san: c6, line: 2902, page: '86'}
      - {san: Bxc6+, line: 2903, page: '86'}
      - {san: Nxc6, line: 2904, page: '86'}
      - san: Qxh1
        status: decided
        line: 2905
        page: '86'
        note: 'The corrections file decides it, on the authority of Gambett''s corpus (model-labelled):
          Editorial: the errata''s Knight cannot take on h1, and only the Queen can.'
  - passage: gambett-59
    parent: gambett-52
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4+ Kf1 Nh6 d4 d6 Nd3 f3 g3 Qh3+ Ke1
    moves:
      - {san: Qh5, line: 2912, page: '87'}
      - {san: Nf4, line: 2913, page: '87'}
      - {san: Qa5+, line: 2915, page: '87'}
      - {san: Bd2, status: inferred, line: 2916, page: '87'}
      - {san: Qa4, line: 2920, page: '87'}
      - {san: Na3, line: 2922, page: '87'}
      - {san: Qd7, line: 2926, page: '87'}
      - {san: Nd5, line: 2927, page: '87'}
      - {san: Bg7, line: 2929, page: '87'}
      - {san: Bxh6, line: 2931, page: '87'}
      - {san: Bxh6, line: 2932, page: '87'}
      - {san: Nf6+, line: 2933, page: '87'}
      - san: Kd8
        status: ambiguous
        line: 2935
        page: '87'
        note: The words break off before the house is named.
        entry: {line: 2935, text: Black, move: Kd8}
      - {san: Nxd7, line: 2936, page: '87'}
  - passage: gambett-60
    parent: gambett-59
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4+ Kf1 Nh6 d4 d6 Nd3 f3 g3 Qh3+ Ke1 Qh5 Nf4 Qa5+
      Bd2
    moves:
      - {san: Qb6, line: 2943, page: '88'}
      - {san: Nd5, line: 2944, page: '88'}
      - {san: Qxd4, line: 2946, page: '88'}
      - {san: Bd3, line: 2947, page: '88'}
      - {san: Qc5, line: 2948, page: '88'}
      - {san: Be3, line: 2949, page: '88'}
      - {san: Qc6, line: 2951, page: '88'}
      - {san: Bb5, line: 2952, page: '88'}
      - {san: Qxb5, line: 2954, page: '88'}
      - {san: Nxc7+, line: 2955, page: '88'}
      - {san: Kd8, line: 2957, page: '88'}
      - {san: Nxb5, line: 2958, page: '88'}
  - passage: gambett-61
    parent: gambett-59
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Ne5 Qh4+ Kf1 Nh6 d4 d6 Nd3 f3 g3 Qh3+ Ke1 Qh5 Nf4 Qa5+
      Bd2 Qa4 Na3
    moves:
      - {san: c6, line: 2965, page: '89'}
      - {san: Nd5, line: 2966, page: '89'}
      - {san: b5, line: 2968, page: '89'}
      - {san: b3, line: 2969, page: '89'}
      - {san: Qxa3, line: 2970, page: '89'}
      - {san: Bb4, line: 2971, page: '89'}
      - {san: Qb2, line: 2972, page: '89'}
      - {san: Rb1, line: 2974, page: '89'}
      - {san: Qxa2, line: 2975, page: '89'}
      - {san: Ra1, line: 2976, page: '89'}
      - {san: Qb2, line: 2977, page: '89'}
      - {san: Bc3, line: 2979, page: '89'}
      - {san: Qxa1, line: 2980, page: '89'}
      - {san: Qxa1, line: 2981, page: '89'}
      - {san: cxd5, line: 2982, page: '89'}
      - {san: Bxd5, status: inferred, line: 2983, page: '89'}
      - {san: Nd7, status: inferred, line: 2984, page: '89'}
      - {san: Bxa8, line: 2985, page: '89'}
  - passage: gambett-62
    result: 1-0
    parent: gambett-52
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4
    moves:
      - {san: g4, line: 2992, page: '90'}
      - {san: Bxf7+, line: 2993, page: '90'}
      - {san: Kxf7, line: 2995, page: '90'}
      - {san: Ne5+, line: 2996, page: '90'}
      - {san: Ke8, line: 2999, page: '90'}
      - {san: Qxg4, line: 3000, page: '90'}
      - {san: d6, line: 3004, page: '90'}
      - {san: Qh5+, line: 3005, page: '90'}
      - {san: Ke7, line: 3007, page: '90'}
      - {san: Qf7#, line: 3008, page: '90'}
  - passage: gambett-63
    result: 1-0
    parent: gambett-62
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Bxf7+ Kxf7 Ne5+
    moves:
      - {san: Ke6, line: 3014, page: '90'}
      - {san: Qxg4+, line: 3015, page: '90'}
      - {san: Kxe5, line: 3016, page: '90'}
      - {san: Qf5+, line: 3019, page: '91'}
      - {san: Kd6, line: 3021, page: '91'}
      - {san: d4, line: 3022, page: '91'}
      - {san: Bg7, line: 3023, page: '91'}
      - {san: Bxf4+, line: 3024, page: '91'}
      - {san: Ke7, line: 3025, page: '91'}
      - {san: Bg5+, line: 3026, page: '91'}
      - {san: Bf6, line: 3028, page: '91'}
      - {san: e5, line: 3029, page: '91'}
      - {san: Bxg5, line: 3030, page: '91'}
      - {san: Qxg5+, line: 3031, page: '91'}
      - {san: Ke8, line: 3032, page: '91'}
      - {san: Qh5+, line: 3033, page: '91'}
      - {san: Ke7, line: 3035, page: '91'}
      - {san: O-O, line: 3036, page: '91'}
      - {san: Qe8, line: 3037, page: '91'}
      - {san: Qg5+, line: 3038, page: '91'}
      - {san: Ke6, line: 3040, page: '91'}
      - {san: Rf6+, line: 3041, page: '91'}
      - {san: Nxf6, line: 3043, page: '91'}
      - {san: Qxf6+, line: 3044, page: '91'}
      - {san: Kd5, line: 3045, page: '91'}
      - {san: Nc3+, line: 3046, page: '91'}
      - {san: Kc4, line: 3047, page: '91'}
      - {san: Qf1+, line: 3051, page: '92'}
      - {san: Kxd4, line: 3052, page: '92'}
      - {san: Qf4+, status: inferred, line: 3053, page: '92'}
      - {san: Kc5, line: 3054, page: '92'}
      - {san: b4+, line: 3055, page: '92'}
      - {san: Kb6, line: 3056, page: '92'}
      - {san: Qd4+, line: 3057, page: '92'}
      - {san: Kc6, line: 3058, page: '92'}
      - {san: Qc5#, line: 3059, page: '92'}
  - passage: gambett-64
    parent: gambett-62
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Bxf7+ Kxf7 Ne5+ Ke8 Qxg4
    moves:
      - {san: Qe7, line: 3065, page: '92'}
      - {san: Qh5+, line: 3066, page: '92'}
      - {san: Kd8, line: 3068, page: '92'}
      - {san: Nf7+, line: 3069, page: '92'}
      - {san: Ke8, line: 3071, page: '92'}
      - {san: Nxh8+, line: 3072, page: '92'}
      - {san: Kd8, line: 3074, page: '92'}
      - {san: Nf7+, line: 3075, page: '92'}
      - {san: Ke8, line: 3076, page: '92'}
      - {san: Nh6+, line: 3077, page: '92'}
      - {san: Kd8, line: 3079, page: '92'}
      - {san: Nxg8, line: 3082, page: '93'}
      - {san: Qxe4+, line: 3083, page: '93'}
      - {san: Kf1, line: 3084, page: '93'}
      - {san: Qxc2, line: 3085, page: '93'}
      - {san: Qg5+, line: 3086, page: '93'}
      - {san: Ke8, line: 3088, page: '93'}
      - {san: Nf6+, line: 3089, page: '93'}
      - {san: Kf7, line: 3090, page: '93'}
      - {san: Nc3, line: 3091, page: '93'}
      - {san: Qd3+, status: inferred, line: 3092, page: '93'}
      - san: Ke1
        status: decided
        line: 3093
        page: '93'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 93, l. 12.'
      - {san: f3, line: 3094, page: '93'}
      - {san: gxf3, line: 3096, page: '93'}
      - {san: Qxf3, status: inferred, line: 3097, page: '93'}
      - {san: Rf1, line: 3098, page: '93'}
  - passage: gambett-65
    parent: gambett-62
    inherited: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 Bxf7+ Kxf7 Ne5+ Ke8 Qxg4
    moves:
      - {san: Nf6, line: 3104, page: '93'}
      - {san: Qxf4, line: 3105, page: '93'}
      - {san: Qe7, line: 3107, page: '93'}
      - {san: d3, line: 3108, page: '93'}
  - passage: gambett-66
    moves:
      - {san: e4, line: 3113, page: '94'}
      - {san: e5, line: 3114, page: '94'}
      - {san: f4, line: 3115, page: '94'}
      - {san: exf4, line: 3116, page: '94'}
      - {san: Nf3, line: 3117, page: '94'}
      - {san: Ne7, line: 3118, page: '94'}
      - {san: h4, line: 3120, page: '94'}
      - {san: h5, line: 3121, page: '94'}
      - {san: Bc4, line: 3122, page: '94'}
      - {san: Ng6, line: 3124, page: '94'}
      - {san: Ng5, line: 3125, page: '94'}
      - {san: Ne5, line: 3127, page: '94'}
      - {san: Bb3, line: 3129, page: '94'}
      - {san: f6, status: inferred, line: 3131, page: '94'}
      - {san: Nh3, line: 3132, page: '94'}
      - {san: g5, line: 3136, page: '94'}
      - {san: hxg5, line: 3137, page: '94'}
      - {san: fxg5, line: 3138, page: '94'}
      - {san: d4, line: 3139, page: '94'}
      - {san: Nf7, line: 3144, page: '95'}
      - {san: g3, line: 3146, page: '95'}
      - {san: fxg3, line: 3147, page: '95'}
      - {san: Bxf7+, line: 3148, page: '95'}
      - {san: Kxf7, line: 3150, page: '95'}
      - {san: Nxg5+, line: 3151, page: '95'}
      - {san: Kg7, line: 3153, page: '95'}
      - {san: Qf3, line: 3154, page: '95'}
      - {san: Qf6, line: 3155, page: '95'}
      - {san: Qxg3, line: 3156, page: '95'}
      - {san: d6, line: 3158, page: '95'}
      - {san: Ne6+, line: 3159, page: '95'}
      - {san: Kf7, line: 3161, page: '95'}
      - {san: Rf1, line: 3162, page: '95'}
      - {san: Qxf1+, line: 3163, page: '95'}
      - {san: Kxf1, line: 3164, page: '95'}
      - {san: Bxe6, line: 3165, page: '95'}
      - {san: Bg5, line: 3166, page: '95'}
  - passage: gambett-67
    result: 1-0
    parent: gambett-66
    inherited: e4 e5 f4 exf4 Nf3 Ne7 h4 h5 Bc4 Ng6 Ng5 Ne5 Bb3 f6 Nh3
    moves:
      - {san: Ng6, line: 3174, page: '96'}
      - {san: d4, line: 3175, page: '96'}
      - {san: Nxh4, line: 3176, page: '96'}
      - {san: Nxf4, line: 3178, page: '96'}
      - {san: g5, line: 3180, page: '96'}
      - {san: Rxh4, line: 3181, page: '96'}
      - {san: gxh4, line: 3182, page: '96'}
      - {san: Ng6, line: 3183, page: '96'}
      - {san: Rh7, line: 3185, page: '96'}
      - {san: Bg8, line: 3186, page: '96'}
      - {san: Rg7, line: 3188, page: '96'}
      - {san: Qxh5, line: 3190, page: '96'}
      - {san: Rxg8, line: 3192, page: '96'}
      - {san: Ne5+, line: 3193, page: '96'}
      - {san: Ke7, line: 3195, page: '96'}
      - san: Qf7+
        status: emended
        line: 3196
        page: '96'
        note: 'The printed phrase is read as Qf7+: the file is the King''s Bishop''s, not the
          King''s; as printed, no legal move fits.'
        entry: {line: 3196, text: White, move: Qf7+}
      - {san: Kd6, line: 3200, page: '97'}
      - {san: Nc4+, line: 3201, page: '97'}
      - {san: Kc6, line: 3203, page: '97'}
      - {san: Qd5#, line: 3204, page: '97'}
  - passage: gambett-68
    result: 1-0
    parent: gambett-66
    inherited: e4 e5 f4 exf4 Nf3 Ne7 h4 h5 Bc4 Ng6 Ng5 Ne5 Bb3 f6 Nh3 g5 hxg5 fxg5 d4
    notices:
      - code: branch-point
        line: 3208
        note: the passage does not replay from the sign printed; it does from another sign, after
          10. d4 of Gambett 66
    moves:
      - {san: Ng6, line: 3210, page: '97'}
      - {san: g3, line: 3211, page: '97'}
      - {san: fxg3, line: 3212, page: '97'}
      - {san: Nxg5, line: 3213, page: '97'}
      - {san: g2, line: 3215, page: '97'}
      - {san: Bf7+, line: 3216, page: '97'}
      - {san: Ke7, line: 3218, page: '97'}
      - {san: Rg1, line: 3219, page: '97'}
      - {san: Nh4, line: 3220, page: '97'}
      - {san: Bxh5, line: 3222, page: '97'}
      - {san: Bg7, line: 3223, page: '97'}
      - {san: Qg4, line: 3224, page: '97'}
      - {san: Bxd4, line: 3225, page: '97'}
      - {san: Qxh4, line: 3226, page: '97'}
      - {san: Rxh5, line: 3227, page: '97'}
      - {san: Qxh5, line: 3230, page: '98'}
      - {san: Bxg1, line: 3231, page: '98'}
      - {san: Qf7+, line: 3232, page: '98'}
      - {san: Kd6, line: 3234, page: '98'}
      - {san: Qd5+, line: 3235, page: '98'}
      - {san: Ke7, line: 3237, page: '98'}
      - {san: Qe5+, line: 3238, page: '98'}
      - {san: Kf8, line: 3240, page: '98'}
      - {san: Qh8+, line: 3241, page: '98'}
      - {san: Ke7, line: 3243, page: '98'}
      - {san: Qg7+, line: 3244, page: '98'}
      - {san: Kd6, line: 3246, page: '98'}
      - {san: Nf7+, line: 3247, page: '98'}
      - {san: Ke7, line: 3249, page: '98'}
      - {san: Nxd8+, line: 3250, page: '98'}
      - {san: Kxd8, line: 3252, page: '98'}
      - {san: Qf8#, line: 3253, page: '98'}
  - passage: gambett-69
    result: 1-0
    moves:
      - {san: e4, line: 3258, page: '99'}
      - {san: e5, line: 3259, page: '99'}
      - {san: f4, line: 3260, page: '99'}
      - {san: d5, line: 3261, page: '99'}
      - {san: exd5, line: 3262, page: '99'}
      - {san: Qxd5, line: 3263, page: '99'}
      - {san: Nc3, line: 3264, page: '99'}
      - {san: Qe6, line: 3265, page: '99'}
      - {san: Nf3, line: 3266, page: '99'}
      - {san: exf4+, line: 3267, page: '99'}
      - {san: Kf2, line: 3269, page: '99'}
      - {san: Bc5+, line: 3270, page: '99'}
      - {san: d4, line: 3272, page: '99'}
      - {san: Bd6, line: 3273, page: '99'}
      - san: Bb5+
        status: emended
        line: 3274
        page: '99'
        note: 'The printed phrase is read as Bb5+: the file is the Queen''s Knight''s, not the
          King''s Knight''s; as printed, no legal move fits.'
        entry: {line: 3274, text: White, move: Bb5+}
      - san: Kd8
        status: ambiguous
        line: 3276
        page: '99'
        candidates: [Kd8, Kf8]
        note: The words fit Kd8 and Kf8, and nothing later decides.
        entry: {line: 3276, text: Black, move: Kd8}
      - {san: Re1, line: 3277, page: '99'}
      - {san: Qf5, line: 3278, page: '99'}
      - {san: Re8#, line: 3279, page: '99'}
  - passage: gambett-70
    first: black
    moves:
      - {san: e5, line: 3284, page: '100'}
      - {san: e4, line: 3285, page: '100'}
      - {san: f5, line: 3286, page: '100'}
      - {san: exf5, line: 3287, page: '100'}
      - {san: Nf6, line: 3288, page: '100'}
      - {san: g4, line: 3289, page: '100'}
      - {san: Bc5, line: 3290, page: '100'}
      - san: g5
        status: decided
        line: 3292
        page: '100'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 100, l. 10.'
      - {san: Ne4, line: 3293, page: '100'}
      - {san: Qh5+, line: 3295, page: '100'}
      - {san: Kf8, line: 3297, page: '100'}
      - {san: Nf3, line: 3298, page: '100'}
      - {san: Nxf2, line: 3302, page: '100'}
      - {san: d4, line: 3304, page: '100'}
      - {san: Bxd4, line: 3305, page: '100'}
      - {san: Nxd4, line: 3306, page: '100'}
      - {san: Nxh1, line: 3307, page: '100'}
      - {san: Nf3, line: 3308, page: '100'}
      - {san: e4, line: 3313, page: '100'}
      - {san: Nh4, line: 3314, page: '100'}
      - {san: Qe8, line: 3316, page: '100'}
      - {san: Qxe8+, line: 3319, page: '101'}
      - {san: Kxe8, line: 3320, page: '101'}
      - {san: Bg2, line: 3321, page: '101'}
  - passage: gambett-71
    first: black
    parent: gambett-70
    inherited: e5 e4 f5 exf5 Nf6 g4 Bc5 g5 Ne4 Qh5+ Kf8 Nf3
    moves:
      - {san: Bxf2+, line: 3328, page: '101'}
      - {san: Kd1, line: 3330, page: '101'}
      - {san: Bb6, line: 3331, page: '101'}
      - {san: Nh4, line: 3333, page: '101'}
      - {san: Nf2+, line: 3334, page: '101'}
      - {san: Ke1, line: 3336, page: '101'}
      - {san: Nxh1, line: 3337, page: '101'}
      - {san: Ng6+, line: 3338, page: '101'}
      - {san: hxg6, line: 3343, page: '101'}
      - {san: Qxh8+, line: 3344, page: '101'}
      - {san: Ke7, line: 3345, page: '101'}
      - {san: f6+, line: 3346, page: '101'}
      - {san: gxf6, line: 3348, page: '101'}
      - {san: gxf6+, line: 3349, page: '101'}
      - {san: Kf7, line: 3350, page: '101'}
      - {san: Qxd8, line: 3351, page: '101'}
  - passage: gambett-72
    first: black
    parent: gambett-71
    inherited: e5 e4 f5 exf5 Nf6 g4 Bc5 g5 Ne4 Qh5+ Kf8 Nf3 Bxf2+ Kd1 Bb6 Nh4 Nf2+ Ke1 Nxh1 Ng6+
    notices:
      - code: branch-point
        line: 3356
        note: the passage does not replay from the sign printed; it does from another sign, after
          11. Ng6+ of Gambett 71
    moves:
      - {san: Kg8, line: 3358, page: '102'}
      - {san: Bc4+, line: 3359, page: '102'}
      - {san: d5, line: 3361, page: '102'}
      - {san: Bxd5+, line: 3362, page: '102'}
      - {san: Qxd5, line: 3363, page: '102'}
      - {san: Ne7+, line: 3364, page: '102'}
      - {san: Kf8, line: 3366, page: '102'}
      - {san: Nxd5, line: 3367, page: '102'}
  - passage: gambett-73
    first: black
    moves:
      - {san: e5, line: 3371, page: '102'}
      - {san: e4, line: 3372, page: '102'}
      - {san: f5, line: 3373, page: '102'}
      - {san: exf5, line: 3374, page: '102'}
      - {san: Nf6, line: 3375, page: '102'}
      - {san: g4, line: 3376, page: '102'}
      - {san: Bc5, line: 3377, page: '102'}
      - {san: g5, line: 3379, page: '102'}
      - {san: Ne4, line: 3380, page: '102'}
      - {san: Nh3, line: 3384, page: '103'}
      - {san: Nxg5, line: 3385, page: '103'}
      - {san: Qh5+, line: 3390, page: '103'}
      - {san: Nf7, line: 3392, page: '103'}
      - {san: d4, line: 3393, page: '103'}
      - {san: Bxd4, line: 3397, page: '103'}
      - {san: Bg5, line: 3398, page: '103'}
      - {san: g6, line: 3400, page: '103'}
      - {san: fxg6, line: 3401, page: '103'}
      - {san: Nxg5, line: 3402, page: '103'}
      - {san: g7+, line: 3403, page: '103'}
      - {san: Ke7, line: 3405, page: '103'}
      - {san: Qxg5+, line: 3406, page: '103'}
      - {san: Kf7, line: 3407, page: '103'}
      - san: gxh8=Q
        status: ambiguous
        line: 3408
        page: '103'
        candidates: [gxh8=Q, gxh8=B]
        note: The words fit gxh8=Q and gxh8=B, and nothing later decides.
        entry: {line: 3408, text: White, move: gxh8=Q}
      - {san: Qxh8, line: 3409, page: '103'}
      - {san: c3, line: 3410, page: '103'}
      - {san: Bb6, line: 3411, page: '103'}
      - {san: Nd2, status: inferred, line: 3413, page: '103'}
      - {san: d6, line: 3414, page: '103'}
      - {san: O-O-O, line: 3415, page: '103'}
      - {san: Bxh3, line: 3416, page: '103'}
      - {san: Bxh3, line: 3417, page: '103'}
  - passage: gambett-74
    first: black
    result: 1-0
    parent: gambett-73
    inherited: e5 e4 f5 exf5 Nf6 g4 Bc5 g5 Ne4 Nh3 Nxg5
    moves:
      - {san: Nxg5, line: 3424, page: '104'}
      - {san: Qxg5, line: 3425, page: '104'}
      - {san: d4, line: 3426, page: '104'}
      - {san: Qxf5, line: 3427, page: '104'}
      - {san: dxc5, line: 3428, page: '104'}
      - {san: Qe4+, line: 3429, page: '104'}
      - {san: Be3, line: 3431, page: '104'}
      - {san: Qxh1, line: 3434, page: '104'}
      - {san: Qh5+, line: 3435, page: '104'}
      - {san: Kf8, line: 3437, page: '104'}
      - {san: Qf5+, line: 3438, page: '104'}
      - {san: Kg8, line: 3440, page: '104'}
      - {san: Qxe5, line: 3441, page: '104'}
      - {san: h6, line: 3442, page: '104'}
      - {san: Bd4, line: 3443, page: '104'}
      - {san: Qg1, line: 3444, page: '104'}
      - {san: f4, line: 3446, page: '104'}
      - {san: Qg6, line: 3449, page: '104'}
      - {san: Bd3, line: 3450, page: '104'}
      - {san: Qf7, line: 3451, page: '104'}
      - {san: Bc4, line: 3452, page: '104'}
      - {san: Qxc4, line: 3453, page: '104'}
      - {san: Qxg7#, line: 3454, page: '104'}
  - passage: gambett-75
    first: black
    parent: gambett-73
    inherited: e5 e4 f5 exf5 Nf6 g4 Bc5 g5 Ne4 Nh3 Nxg5 Qh5+ Nf7 d4
    moves:
      - {san: exd4, line: 3461, page: '105'}
      - {san: f6, line: 3462, page: '105'}
      - san: Bb4+
        status: emended
        line: 3464
        page: '105'
        note: 'The printed phrase is read as Bb4+: the file is the Queen''s Knight''s, not the
          Queen''s Bishop''s; as printed, no legal move fits.'
        entry: {line: 3464, text: Black, move: Bb4+}
      - {san: c3, line: 3466, page: '105'}
      - {san: dxc3, line: 3467, page: '105'}
      - {san: Qe2+, line: 3468, page: '105'}
      - {san: Kf8, line: 3469, page: '105'}
      - {san: fxg7+, line: 3470, page: '105'}
      - {san: Kxg7, line: 3472, page: '105'}
      - {san: Qg4+, line: 3473, page: '105'}
      - {san: Kf8, line: 3475, page: '105'}
      - {san: Qxb4+, line: 3476, page: '105'}
      - {san: d6, line: 3477, page: '105'}
      - {san: Nxc3, line: 3478, page: '105'}
  - passage: gambett-76
    moves:
      - {san: e4, line: 3482, page: '105'}
      - {san: e5, line: 3483, page: '105'}
      - {san: f4, line: 3484, page: '105'}
      - {san: exf4, line: 3487, page: '106'}
      - {san: Bc4, line: 3488, page: '106'}
      - {san: Qh4+, line: 3489, page: '106'}
      - {san: Kf1, line: 3491, page: '106'}
      - {san: Bc5, line: 3492, page: '106'}
      - {san: d4, line: 3493, page: '106'}
      - {san: Bb6, line: 3494, page: '106'}
      - {san: Nf3, line: 3495, page: '106'}
      - {san: Qg4, line: 3499, page: '106'}
      - {san: Bxf7+, line: 3501, page: '106'}
      - {san: Kxf7, line: 3506, page: '106'}
      - {san: Ne5+, line: 3507, page: '106'}
      - {san: Kf8, line: 3509, page: '106'}
      - {san: Nxg4, line: 3510, page: '106'}
  - passage: gambett-77
    parent: gambett-76
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3
    moves:
      - {san: Qh6, line: 3516, page: '106'}
      - {san: Ne5, line: 3517, page: '106'}
      - {san: d5, line: 3519, page: '106'}
      - {san: Bxd5, status: inferred, line: 3520, page: '106'}
      - {san: Be6, line: 3523, page: '107'}
      - {san: Bxb7, line: 3524, page: '107'}
  - passage: gambett-78
    parent: gambett-76
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3
    moves:
      - {san: Qf6, line: 3531, page: '107'}
      - {san: e5, line: 3532, page: '107'}
      - {san: Qf5, line: 3533, page: '107'}
      - {san: Bd3, line: 3534, page: '107'}
      - {san: Qg4, line: 3535, page: '107'}
      - {san: h3, line: 3537, page: '107'}
      - {san: Qg3, line: 3538, page: '107'}
      - {san: Bd2, line: 3540, page: '107'}
      - {san: Nc6, line: 3541, page: '107'}
      - {san: Be1, line: 3542, page: '107'}
  - passage: gambett-79
    result: 1-0
    parent: gambett-76
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3
    moves:
      - {san: Qe7, line: 3548, page: '107'}
      - {san: Bxf4, line: 3549, page: '107'}
      - {san: Qxe4, line: 3550, page: '107'}
      - {san: Bxf7+, line: 3551, page: '107'}
      - {san: Kf8, line: 3555, page: '108'}
      - {san: Bg3, line: 3556, page: '108'}
      - {san: Nh6, line: 3557, page: '108'}
      - {san: Nc3, line: 3558, page: '108'}
      - {san: Qe7, line: 3559, page: '108'}
      - {san: Bb3, line: 3560, page: '108'}
      - {san: c6, line: 3561, page: '108'}
      - {san: Qd3, line: 3562, page: '108'}
      - {san: d5, line: 3563, page: '108'}
      - {san: Re1, line: 3564, page: '108'}
      - {san: Qf6, line: 3568, page: '108'}
      - {san: Bh4, line: 3569, page: '108'}
      - {san: Qg6, line: 3570, page: '108'}
      - {san: Be7+, line: 3571, page: '108'}
      - {san: Kg8, line: 3573, page: '108'}
      - {san: Qxg6, line: 3574, page: '108'}
      - {san: hxg6, line: 3575, page: '108'}
      - {san: Nxd5, line: 3576, page: '108'}
      - {san: cxd5, line: 3577, page: '108'}
      - {san: Bxd5+, line: 3578, page: '108'}
      - {san: Kh7, line: 3579, page: '108'}
      - {san: Ng5#, line: 3580, page: '108'}
  - passage: gambett-80
    result: 1-0
    parent: gambett-79
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3 Qe7 Bxf4 Qxe4 Bxf7+ Kf8 Bg3 Nh6 Nc3 Qe7
      Bb3 c6 Qd3 d5 Re1
    moves:
      - {san: Qf7, line: 3586, page: '108'}
      - {san: Bd6+, line: 3587, page: '108'}
      - {san: Kg8, line: 3591, page: '109'}
      - {san: Re7, line: 3592, page: '109'}
      - {san: Qf6, line: 3595, page: '109'}
      - {san: Nxd5, line: 3596, page: '109'}
      - {san: Qxd6, line: 3600, page: '109'}
      - {san: Nf6+, line: 3601, page: '109'}
      - {san: Kf8, line: 3603, page: '109'}
      - {san: Re8#, line: 3604, page: '109'}
  - passage: gambett-81
    result: 1-0
    parent: gambett-80
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3 Qe7 Bxf4 Qxe4 Bxf7+ Kf8 Bg3 Nh6 Nc3 Qe7
      Bb3 c6 Qd3 d5 Re1 Qf7 Bd6+ Kg8 Re7 Qf6 Nxd5
    moves:
      - {san: cxd5, line: 3610, page: '109'}
      - {san: Bxd5+, line: 3612, page: '109'}
      - {san: Nf7, line: 3616, page: '109'}
      - {san: Re8#, line: 3618, page: '109'}
  - passage: gambett-82
    result: 1-0
    parent: gambett-81
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3 Qe7 Bxf4 Qxe4 Bxf7+ Kf8 Bg3 Nh6 Nc3 Qe7
      Bb3 c6 Qd3 d5 Re1 Qf7 Bd6+ Kg8 Re7 Qf6 Nxd5 cxd5 Bxd5+
    moves:
      - {san: Kf8, line: 3624, page: '109'}
      - {san: Rf7+, line: 3625, page: '109'}
      - {san: Ke8, line: 3627, page: '109'}
      - {san: Rxf6, line: 3628, page: '109'}
      - {san: gxf6, line: 3631, page: '110'}
      - {san: Qe4+, line: 3632, page: '110'}
      - {san: Kd7, line: 3633, page: '110'}
      - {san: Qe7#, line: 3634, page: '110'}
  - passage: gambett-83
    parent: gambett-76
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 Bc5 d4 Bb6 Nf3 Qg4 Bxf7+
    moves:
      - {san: Kf8, line: 3640, page: '110'}
      - {san: h3, line: 3641, page: '110'}
      - {san: Qg3, line: 3642, page: '110'}
      - {san: Nc3, line: 3644, page: '110'}
      - {san: Kxf7, line: 3645, page: '110'}
      - {san: Ne2, line: 3646, page: '110'}
      - {san: Qg6, line: 3647, page: '110'}
      - {san: Ne5+, line: 3648, page: '110'}
      - {san: Kf8, line: 3650, page: '110'}
      - {san: Nxg6+, line: 3651, page: '110'}
      - {san: hxg6, line: 3652, page: '110'}
      - {san: Nxf4, line: 3653, page: '110'}
  - passage: gambett-84
    result: 1-0
    moves:
      - {san: e4, line: 3658, page: '110'}
      - {san: e5, line: 3659, page: '110'}
      - {san: f4, line: 3662, page: '111'}
      - {san: exf4, line: 3663, page: '111'}
      - san: Bc4
        status: decided
        line: 3664
        page: '111'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 111, l. 3.'
      - {san: Qh4+, line: 3665, page: '111'}
      - {san: Kf1, line: 3667, page: '111'}
      - {san: d6, line: 3668, page: '111'}
      - {san: Nf3, line: 3669, page: '111'}
      - {san: Bg4, line: 3670, page: '111'}
      - {san: d4, line: 3672, page: '111'}
      - {san: Qh6, line: 3673, page: '111'}
      - {san: g3, line: 3674, page: '111'}
      - {san: Qh3+, line: 3678, page: '111'}
      - {san: Kf2, line: 3680, page: '111'}
      - {san: fxg3+, line: 3681, page: '111'}
      - {san: hxg3, line: 3682, page: '111'}
      - {san: Bxf3, line: 3683, page: '111'}
      - {san: Bxf7+, line: 3684, page: '111'}
      - {san: Kd8, line: 3686, page: '111'}
      - {san: Qxf3, line: 3687, page: '111'}
      - {san: Qd7, line: 3688, page: '111'}
      - {san: Rxh7, line: 3689, page: '111'}
      - {san: Rxh7, line: 3690, page: '111'}
      - {san: Bxg8, line: 3691, page: '111'}
      - {san: Rh2+, line: 3692, page: '111'}
      - {san: Kg1, line: 3694, page: '111'}
      - san: Rxc2
        status: decided
        line: 3699
        page: '112'
        note: 'The corrections file decides it, on the authority of the printer''s errata: Errata,
          p. 112, l. 2.'
      - {san: Qxf8+, line: 3700, page: '112'}
      - {san: Qe8, line: 3701, page: '112'}
      - {san: Bg5+, line: 3702, page: '112'}
      - {san: Kd7, line: 3704, page: '112'}
      - {san: Be6+, line: 3705, page: '112'}
      - {san: Qxe6, line: 3707, page: '112'}
      - {san: Qd8+, line: 3708, page: '112'}
      - {san: Kc6, line: 3709, page: '112'}
      - {san: d5+, line: 3710, page: '112'}
      - {san: Qxd5, line: 3711, page: '112'}
      - {san: exd5+, line: 3712, page: '112'}
      - {san: Kxd5, line: 3713, page: '112'}
      - {san: Nc3+, line: 3714, page: '112'}
      - {san: Kc6, line: 3716, page: '112'}
      - {san: Qe8+, status: inferred, line: 3717, page: '112'}
      - {san: Kc5, line: 3718, page: '112'}
      - {san: Qb5+, line: 3719, page: '112'}
      - {san: Kd4, line: 3721, page: '112'}
      - {san: Qd5#, line: 3722, page: '112'}
  - passage: gambett-85
    parent: gambett-84
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3
    moves:
      - {san: Qf6, line: 3728, page: '112'}
      - {san: e5, line: 3729, page: '112'}
      - {san: dxe5, line: 3732, page: '113'}
      - {san: dxe5, line: 3733, page: '113'}
      - {san: Bxf3, line: 3737, page: '113'}
      - {san: Qxf3, line: 3738, page: '113'}
      - {san: Qxe5, line: 3741, page: '113'}
      - {san: Qxb7, line: 3742, page: '113'}
  - passage: gambett-86
    parent: gambett-85
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3 Qf6 e5 dxe5 dxe5
    moves:
      - {san: Qxe5, line: 3748, page: '113'}
      - {san: Nxe5, line: 3750, page: '113'}
      - {san: Bxd1, line: 3751, page: '113'}
      - {san: Nxf7, line: 3752, page: '113'}
      - {san: Bxc2, line: 3753, page: '113'}
      - {san: Nxh8, line: 3754, page: '113'}
      - {san: Nh6, line: 3757, page: '113'}
      - {san: Bxf4, line: 3758, page: '113'}
      - {san: g6, line: 3759, page: '113'}
      - {san: Bxh6, line: 3760, page: '113'}
      - {san: Bxh6, line: 3761, page: '113'}
      - {san: Nc3, line: 3762, page: '113'}
      - {san: Bg7, line: 3763, page: '113'}
      - {san: Re1+, line: 3764, page: '113'}
      - {san: Kf8, line: 3765, page: '113'}
      - {san: Nf7, line: 3766, page: '113'}
  - passage: gambett-87
    parent: gambett-84
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3
    moves:
      - {san: g5, line: 3774, page: '114'}
      - {san: h4, line: 3775, page: '114'}
      - {san: f6, line: 3776, page: '114'}
      - {san: e5, line: 3777, page: '114'}
      - {san: dxe5, line: 3778, page: '114'}
      - {san: dxe5, line: 3779, page: '114'}
      - {san: fxe5, status: inferred, line: 3780, page: '114'}
      - {san: Qd5, line: 3781, page: '114'}
      - {san: Bxf3, line: 3782, page: '114'}
      - {san: Qxf3, line: 3783, page: '114'}
      - {san: c6, line: 3784, page: '114'}
      - {san: hxg5, line: 3785, page: '114'}
      - {san: Qxg5, line: 3786, page: '114'}
      - {san: gxf4, line: 3787, page: '114'}
      - {san: exf4, line: 3788, page: '114'}
      - {san: Bxf4, line: 3789, page: '114'}
      - {san: Qf6, line: 3790, page: '114'}
      - {san: Nc3, line: 3791, page: '114'}
      - {san: Bh6, line: 3795, page: '114'}
      - {san: Re1+, line: 3796, page: '114'}
      - {san: Kf8, line: 3797, page: '114'}
      - {san: Bd6+, line: 3798, page: '114'}
      - {san: Kg7, line: 3799, page: '114'}
      - {san: Rg1+, line: 3800, page: '114'}
      - {san: Bg5, line: 3801, page: '114'}
      - {san: Rxg5+, line: 3802, page: '114'}
      - {san: Qxg5, line: 3803, page: '114'}
      - {san: Qf7+, line: 3806, page: '115'}
      - {san: Kh6, line: 3807, page: '115'}
      - {san: Qf8+, line: 3811, page: '115'}
  - passage: gambett-88
    result: 1-0
    parent: gambett-87
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3 g5 h4 f6 e5 dxe5 dxe5 fxe5 Qd5
      Bxf3 Qxf3 c6 hxg5 Qxg5 gxf4 exf4 Bxf4 Qf6 Nc3
    moves:
      - {san: Bd6, line: 3818, page: '115'}
      - {san: Re1+, line: 3819, page: '115'}
      - {san: Ne7, line: 3820, page: '115'}
      - {san: Ne4, line: 3821, page: '115'}
      - {san: Qxf4, line: 3822, page: '115'}
      - san: Nxd6+
        status: emended
        line: 3823
        page: '115'
        note: 'The printed phrase is read as Nxd6+: the man taken is the King''s Bishop, not the
          Queen''s Bishop; as printed, no legal move fits.'
        entry: {line: 3823, text: White, move: Nxd6+}
      - {san: Qxd6, line: 3824, page: '115'}
      - {san: Rh6, line: 3825, page: '115'}
      - {san: Qxh6, line: 3826, page: '115'}
      - {san: Qf7+, line: 3827, page: '115'}
      - {san: Kd8, line: 3828, page: '115'}
      - {san: Qxe7+, line: 3829, page: '115'}
      - {san: Kc8, line: 3830, page: '115'}
      - {san: Be6+, line: 3831, page: '115'}
      - {san: Nd7, line: 3832, page: '115'}
      - san: Qxd7+
        status: emended
        line: 3833
        page: '115'
        note: 'The printed phrase is read as Qxd7+: the man taken is the Queen''s Knight, not
          the King''s Knight; as printed, no legal move fits.'
        entry: {line: 3833, text: White, move: Qxd7+}
      - {san: Kb8, line: 3834, page: '115'}
      - {san: Qd6#, line: 3835, page: '115'}
  - passage: gambett-89
    result: 1-0
    parent: gambett-87
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3 g5 h4 f6 e5 dxe5 dxe5 fxe5 Qd5
      Bxf3 Qxf3 c6 hxg5 Qxg5 gxf4 exf4 Bxf4 Qf6 Nc3 Bh6 Re1+ Kf8 Bd6+ Kg7 Rg1+ Bg5 Rxg5+ Qxg5
      Qf7+ Kh6
    notices:
      - code: branch-point
        line: 3840
        note: the passage does not replay from the game named; it replays after 21... Kh6 of Gambett
          87
    moves:
      - san: Re5
        status: ambiguous
        line: 3842
        page: '116'
        note: The passage does not replay from the game named; it replays after 21... Kh6 of Gambett
          87.
        entry: {line: 3840, text: Play, parent: Gambett. lxxxvij, after_ply: 42}
      - {san: Qh4, line: 3843, page: '116'}
      - {san: Rh5+, line: 3844, page: '116'}
      - {san: Qxh5, line: 3846, page: '116'}
      - {san: Qf8+, line: 3847, page: '116'}
      - {san: Kg6, line: 3848, page: '116'}
      - {san: Bd3+, line: 3849, page: '116'}
      - {san: Kg5, line: 3850, page: '116'}
      - {san: Qf4#, line: 3851, page: '116'}
  - passage: gambett-90
    parent: gambett-84
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3 Qh3+ Kf2 fxg3+ hxg3 Bxf3 Bxf7+
      Kd8 Qxf3 Qd7 Rxh7 Rxh7 Bxg8 Rh2+ Kg1
    moves:
      - {san: Rh8, line: 3857, page: '116'}
      - {san: Qxf8+, line: 3858, page: '116'}
      - {san: Qe8, line: 3859, page: '116'}
      - {san: Bg5+, line: 3860, page: '116'}
      - {san: Kd7, line: 3861, page: '116'}
      - {san: Qxg7+, line: 3862, page: '116'}
      - {san: Kc6, line: 3863, page: '116'}
      - {san: Qxh8, line: 3864, page: '116'}
      - {san: Na6, line: 3865, page: '116'}
      - {san: Bd5+, line: 3866, page: '116'}
      - {san: Kb6, line: 3867, page: '116'}
      - {san: Qxe8, line: 3868, page: '116'}
      - {san: Rxe8, line: 3869, page: '116'}
      - {san: Nd2, line: 3870, page: '116'}
  - passage: gambett-91
    parent: gambett-84
    inherited: e4 e5 f4 exf4 Bc4 Qh4+ Kf1 d6 Nf3 Bg4 d4 Qh6 g3 Qh3+ Kf2 fxg3+ hxg3 Bxf3 Bxf7+
      Kd8 Qxf3 Qd7 Rxh7 Rxh7 Bxg8 Rh2+ Kg1
    moves:
      - {san: Qh3, line: 3877, page: '117'}
      - {san: Qxf8+, line: 3878, page: '117'}
      - {san: Kd7, line: 3879, page: '117'}
      - san: Qf7+
        status: emended
        line: 3880
        page: '117'
        note: 'The printed phrase is read as Qf7+: the house is the second, not the third; as
          printed, no legal move fits.'
        entry: {line: 3880, text: White, move: Qf7+}
      - {san: Kc6, line: 3881, page: '117'}
      - {san: Qc4+, line: 3882, page: '117'}
      - {san: Kd7, line: 3883, page: '117'}
      - san: Be6+
        status: emended
        line: 3884
        page: '117'
        note: 'The printed phrase is read as Be6+: the man moved is the King''s Bishop, not the
          Queen''s Bishop, and the house is the third, not the second; as printed, no legal move
          fits.'
        entry: {line: 3884, text: White, move: Be6+}
      - {san: Qxe6, line: 3885, page: '117'}
      - {san: Qxe6+, line: 3886, page: '117'}
      - {san: Kxe6, line: 3887, page: '117'}
      - {san: Kxh2, line: 3888, page: '117'}
  - passage: gambett-92
    moves:
      - {san: e4, line: 3892, page: '117'}
      - {san: e5, line: 3893, page: '117'}
      - {san: f4, line: 3894, page: '117'}
      - {san: exf4, line: 3895, page: '117'}
      - {san: Bc4, line: 3896, page: '117'}
      - {san: Be7, line: 3897, page: '117'}
      - {san: d4, line: 3898, page: '117'}
      - {san: Bh4+, line: 3899, page: '117'}
      - {san: Kf1, line: 3901, page: '117'}
      - {san: g5, line: 3902, page: '117'}
      - {san: g3, line: 3903, page: '117'}
      - {san: fxg3, line: 3906, page: '118'}
      - {san: hxg3, line: 3907, page: '118'}
      - {san: Bxg3, line: 3908, page: '118'}
      - {san: Qh5, line: 3909, page: '118'}
      - {san: Qf6+, line: 3910, page: '118'}
      - {san: Nf3, line: 3911, page: '118'}
      - {san: d6, line: 3913, page: '118'}
      - {san: Bxg5, line: 3914, page: '118'}
      - {san: Qg6, line: 3915, page: '118'}
      - {san: Qxg6, line: 3916, page: '118'}
      - {san: fxg6, line: 3917, page: '118'}
      - {san: Kg2, line: 3918, page: '118'}
  - passage: gambett-93
    first: black
    result: 1-0
    moves:
      - {san: e5, line: 3922, page: '118'}
      - {san: e4, line: 3925, page: '118'}
      - {san: f5, line: 3926, page: '118'}
      - {san: f4, line: 3927, page: '118'}
      - {san: exf4, line: 3928, page: '118'}
      - {san: Qh5+, line: 3929, page: '118'}
      - {san: g6, line: 3931, page: '118'}
      - {san: Qe2, line: 3932, page: '118'}
      - {san: Qh4+, line: 3933, page: '118'}
      - {san: Kd1, line: 3935, page: '118'}
      - {san: fxe4, line: 3936, page: '118'}
      - {san: Qxe4+, line: 3937, page: '118'}
      - {san: Be7, line: 3940, page: '119'}
      - {san: Nf3, line: 3941, page: '119'}
      - {san: Qf6, line: 3942, page: '119'}
      - {san: d4, line: 3943, page: '119'}
      - {san: g5, line: 3944, page: '119'}
      - {san: h4, line: 3945, page: '119'}
      - {san: h6, line: 3946, page: '119'}
      - {san: hxg5, line: 3947, page: '119'}
      - {san: hxg5, line: 3948, page: '119'}
      - {san: Rxh8, line: 3949, page: '119'}
      - {san: Qxh8, line: 3950, page: '119'}
      - {san: Qg6+, line: 3951, page: '119'}
      - {san: Kd8, line: 3953, page: '119'}
      - {san: Nxg5, line: 3954, page: '119'}
      - {san: Qxd4+, line: 3956, page: '119'}
      - {san: Bd2, status: inferred, line: 3957, page: '119'}
      - {san: Nf6, line: 3958, page: '119'}
      - {san: Nf7+, line: 3959, page: '119'}
      - {san: Ke8, line: 3961, page: '119'}
      - {san: Nd6+, line: 3962, page: '119'}
      - {san: Kd8, line: 3964, page: '119'}
      - {san: Qe8+, line: 3965, page: '119'}
      - {san: Nxe8, line: 3966, page: '119'}
      - san: Nf7#
        status: emended
        line: 3967
        page: '119'
        note: 'The printed phrase is read as Nf7#: the man moved is the Knight, not the Queen;
          as printed, no legal move fits.'
        entry: {line: 3967, text: White, move: Nf7#}
  - passage: gambett-94
    moves:
      - {san: f4, line: 3972, page: '120'}
      - {san: e5, line: 3973, page: '120'}
      - {san: fxe5, line: 3974, page: '120'}
      - {san: Qh4+, line: 3975, page: '120'}
      - {san: g3, line: 3977, page: '120'}
      - {san: Qe4, line: 3978, page: '120'}
      - {san: Nf3, line: 3979, page: '120'}
      - {san: Nc6, line: 3980, page: '120'}
      - {san: Nc3, line: 3981, page: '120'}
      - {san: Qf5, line: 3982, page: '120'}
      - {san: e4, line: 3983, page: '120'}
      - {san: Qe6, line: 3984, page: '120'}
      - {san: d4, line: 3985, page: '120'}
      - {san: Qe7, line: 3986, page: '120'}
      - {san: Bg5, line: 3987, page: '120'}
      - {san: Qb4, line: 3989, page: '120'}
      - {san: a3, line: 3991, page: '120'}
      - {san: Qxb2, line: 3992, page: '120'}
      - {san: Na4, line: 3993, page: '120'}
