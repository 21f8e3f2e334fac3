# Quoted exactly, slips included. Titles and notes are the editor's.
format_version: 1
passages:
  - id: ii-king
    chapter: II
    title: The board and the place of the King
    source: beale-1656-chapters.txt
    lines: 9
    text: >-
      The Chesse-board therefore (which is divided into sixty foure square houses) standing (as
      usually) with the white corner to the right hand, the first and highest generally called the
      King, standeth in the fourth house from the corner of the board in the lower rank, with this
      observation, that the white King must stand in black, and the black King in the white:

  - id: ii-queen
    chapter: II
    title: The place of the Queen
    source: beale-1656-chapters.txt
    lines: 11
    text: >-
      The next in height is the Queen or Amazon, who is placed in the fourth house from the corner
      of the field by the side of her King, and alwayes in her owne colour;

  - id: ii-noblemen
    chapter: II
    title: The places of the Bishop, the Knight and the Rook
    source: beale-1656-chapters.txt
    lines: 13
    text: >-
      Next to the Kings other side place a Bishop o [...] Archer, who is commonly figured with his
      hea [...] cloven, next to him the Knight, and in the corner of the field: the Rooke, Rock,
      or Duke who is sometimes fashioned with a round head sometimes like a Castle, &c.

  - id: ii-pawns
    chapter: II
    title: The places of the pawns
    source: beale-1656-chapters.txt
    lines: 15
    text: >-
      Lastly, before each Great man standeth their particular pawne or Serving-man, so that the
      King and Queen have three great men and four pawnes a piece.

  - id: iii-pawn
    chapter: III
    title: The pawn's draught
    source: beale-1656-chapters.txt
    lines: 20
    text: >-
      THe draught of a Pawne is only one house at a time streight forward in his owne file never
      retiring; but he differs from all other pieces, in that it doth not take the adverse pieces
      as it goeth, but that which standeth aslope in the next house forward of the next file on
      either hand, and then goeth forward upon occasion as at first; now as all other pieces doe,
      he guardeth any piece of his owne side just as he taketh, that is, if a piece of his side
      standeth in that place where if it were an adverse piece he might take it, he then doth
      guard it,

  - id: iii-first-draught
    chapter: III
    title: The pawn's first draught
    source: beale-1656-chapters.txt
    lines: 22
    text: >-
      The first is, that whereas his remove is but one house forward at a time, yet every pawne
      for his first draught, may remove two houses forward.

  - id: iii-passing
    chapter: III
    title: Taking in passing
    source: beale-1656-chapters.txt
    lines: 24
    text: >-
      The second is, that if any pawne commeth up to the fourth ranke of the adverse party, if any
      of his pawnes of the next file on either side doe remove two houses at one time, that is
      beyond his guard, he may take him as if he had removed but one.

  - id: iii-promotion
    chapter: III
    title: Promotion
    source: beale-1656-chapters.txt
    lines: 26
    text: >-
      The third and greatest is, that if any Pawne can arrive unto any house of the uppermost
      ranke of the adversary, you may immediately make him a Queen, or what piece you have already
      lost, (yea in forraigne Countries, and amongst the best players, here you may have two or
      three Queens at a time)

  - id: iv-bishop
    chapter: IV
    title: The Bishop's walk
    source: beale-1656-chapters.txt
    lines: 31
    text: >-
      NEXt in value above a Pawne are Bishops and Knights. The Bishops walke is, alwayes in the
      same colour he is first placed in, forward and backward aslope as far as you please, and the
      way is cleare betwixt him and the place you intend to remove him to,

  - id: iv-knight
    chapter: IV
    title: The Knight's draught
    source: beale-1656-chapters.txt
    lines: 33
    text: >-
      The Knights draught is forward and backward on either hand aslope from the place he standeth
      in, to the next save one of another colour, skipping over any piece that standeth in his
      way; and in the same manner doth he guard, take, and check; which check, because (as the
      Pawnes check) it cannot be covered,

  - id: iv-worth
    chapter: IV
    title: The Bishop beside the Knight
    source: beale-1656-chapters.txt
    lines: 33
    text: >-
      Now the difference of worth betweene the Bishops and Knights is uncertaine, some preferring
      one, some the other, as they play best with either of them themselves, or observe it in
      their adversary: but generally the [Page 6] Knights are more esteemed, because their walks
      have more variety, that is, into all the sixty foure houses, but a Bishops walke is, but
      through thirty two of them: A Knight likewise guardeth three houses before he doth remove,
      and eight when he is from the side of the file, whereas the Bishop guardeth but two houses
      in his first place, and but foure afterward;

  - id: v-rook
    chapter: V
    title: The Rook's walk and worth
    source: beale-1656-chapters.txt
    lines: 38
    text: >-
      THe Rocks, Rookes or Dukes walk forward, backward, and side-wayes in any rank and file (but
      not aslope as the Bishops do) unto any place; so also doe they guard, take, and check, which
      check, if not avoided the game is lost: Now a Rookes worth is as great as both a Bishops and
      a Knights, because he goeth over all the board which the Bishop cannot, and though the
      Knight may, yet his remove is confined to a certaine distance, when the Rookes is unlimited
      where there is no interposition, and although he guards no more places then the Bishop doth,

  - id: v-queen
    chapter: V
    title: The Queen's remove and worth
    source: beale-1656-chapters.txt
    lines: 40
    text: >-
      But the Queen is in value equall to any two pieces: Her remove being forward, backward,
      side-waye, and aslope, but not as the Knight doth as far as she will if she meet no
      opposition, she in like manner doth guard the pieces of her owne side, take the enemy and
      check his King which unavoided is Mate: She guardeth five houses in her first place, and
      eight when she is from the side of the file.

  - id: v-king
    chapter: V
    title: The King's remove
    source: beale-1656-chapters.txt
    lines: 42
    text: >-
      The King removeth but one house at a time forward, backward, side-wayes, and aslope to any
      place not possessed by his owne men, or guarded by the enemy where he may take any piece of
      the enemies; but there must be alwayes the distance of one house between the two Kings, for
      they can neither check nor take one another, he guardeth as many places as the Queen doth.

  - id: v-change
    chapter: V
    title: Changing with the Rook
    source: beale-1656-chapters.txt
    lines: 46
    text: >-
      Secondly, whereas his draught is but one house at a time, yet for his greater safety, if
      neither he nor either of the Rookes have as yet stirred out of their places, and there is no
      piece standing between them, he may change (or Castle) with this Rooke, that is, he may goe
      two draughts at once towards this Rooke on which hand soever he standeth, causing the Rooke
      to stand next to him on either side; this may he doe at any time before check, or after
      check, In France the Rook when the King changeth, goeth into the Kings house.

  - id: vi-gambetts
    chapter: VI
    title: The use of the gambetts
    source: beale-1656-chapters.txt
    lines: 51
    text: >-
      the following advises and Gambetts well studied will be instead of a rule to direct you how
      to advance and retire,

  - id: vi-first-remove
    chapter: VI
    title: The first remove
    source: beale-1656-chapters.txt
    lines: 53
    text: >-
      The first thing therefore you are to indeavour is, to get the first remove, for it is of
      great advantage: for which gamesters strive severall wayes according to their agreement
      between themselves, but when a game is ended he is to have it, who winneth it, unlesse you
      make it otherwise.

  - id: vii-fork
    chapter: VII
    title: The fork
    source: beale-1656-chapters.txt
    lines: 74
    text: >-
      A Forke is, that when you see two of the enemies Noble-men standing in the same ranke, and
      but one house betwixt them, advance a pawne, guarded with an other, unto the middle house
      before them both, and you may commonly take one of them.

  - id: vii-stale
    chapter: VII
    title: The stale
    source: beale-1656-chapters.txt
    lines: 76
    text: >-
      A stale is given when one King hath lost all his men, and hath but one place left to fly
      into, if then the adversary bar him of that place without checking him, so that he being now
      out of check cannot remove but into check, it is then a stale, and he that giveth it to the
      distressed King loseth the Game.

  - id: vii-blind-mate
    chapter: VII
    title: The blind mate
    source: beale-1656-chapters.txt
    lines: 78
    text: >-
      A blind Mate is, when one giveth check mate but seeth it not, yet it is neverthelesse a
      Mate, though a disgracefull one.

  - id: vii-dead-game
    chapter: VII
    title: The dead game
    source: beale-1656-chapters.txt
    lines: 80
    text: >-
      A dead Game is when only the two Kings are left: yea most Gamesters will draw the stakes,
      when they have but a Knight or Bishop left with their King, and the enemy only his King: For
      it is not possible then to give a Mate by force.

  # Stand-off: these passages point to lines of the EEBO-TCP file and quote nothing.
  - id: laws
    title: The laws of play, after chapter VII
    source: beale-1656.xml
    lines: 891-917

  - id: fools-mate
    title: The fool's mate
    source: beale-1656.xml
    lines: 932-940
    tells_game: true

  - id: scholars-mate
    title: The scholar's mate
    source: beale-1656.xml
    lines: 941-955
    tells_game: true

  - id: gambett-1
    title: Gambett 1
    source: beale-1656.xml
    lines: 956-1002
    tells_game: true

  - id: gambett-2
    title: Gambett 2
    source: beale-1656.xml
    lines: 1003-1068
    tells_game: true

  - id: gambett-3
    title: Gambett 3
    source: beale-1656.xml
    lines: 1069-1109
    tells_game: true

  - id: gambett-4
    title: Gambett 4
    source: beale-1656.xml
    lines: 1110-1173
    tells_game: true

  - id: gambett-5
    title: Gambett 5
    source: beale-1656.xml
    lines: 1174-1208
    tells_game: true

  - id: gambett-6
    title: Gambett 6
    source: beale-1656.xml
    lines: 1209-1275
    tells_game: true

  - id: gambett-7
    title: Gambett 7
    source: beale-1656.xml
    lines: 1276-1287
    tells_game: true

  - id: gambett-8
    title: Gambett 8
    source: beale-1656.xml
    lines: 1288-1303
    tells_game: true

  - id: gambett-9
    title: Gambett 9
    source: beale-1656.xml
    lines: 1304-1331
    tells_game: true

  - id: gambett-10
    title: Gambett 10
    source: beale-1656.xml
    lines: 1332-1382
    tells_game: true

  - id: gambett-11
    title: Gambett 11
    source: beale-1656.xml
    lines: 1383-1430
    tells_game: true

  - id: gambett-12
    title: Gambett 12
    source: beale-1656.xml
    lines: 1431-1502
    tells_game: true

  - id: gambett-13
    title: Gambett 13
    source: beale-1656.xml
    lines: 1503-1526
    tells_game: true

  - id: gambett-14
    title: Gambett 14
    source: beale-1656.xml
    lines: 1527-1572
    tells_game: true

  - id: gambett-15
    title: Gambett 15
    source: beale-1656.xml
    lines: 1573-1622
    tells_game: true

  - id: gambett-16
    title: Gambett 16
    source: beale-1656.xml
    lines: 1623-1644
    tells_game: true

  - id: gambett-17
    title: Gambett 17
    source: beale-1656.xml
    lines: 1645-1660
    tells_game: true

  - id: gambett-18
    title: Gambett 18
    source: beale-1656.xml
    lines: 1661-1690
    tells_game: true

  - id: gambett-19
    title: Gambett 19
    source: beale-1656.xml
    lines: 1691-1732
    tells_game: true

  - id: gambett-20
    title: Gambett 20
    source: beale-1656.xml
    lines: 1733-1790
    tells_game: true

  - id: gambett-21
    title: Gambett 21
    source: beale-1656.xml
    lines: 1791-1824
    tells_game: true

  - id: gambett-22
    title: Gambett 22
    source: beale-1656.xml
    lines: 1825-1855
    tells_game: true

  - id: gambett-23
    title: Gambett 23
    source: beale-1656.xml
    lines: 1856-1873
    tells_game: true

  - id: gambett-24
    title: Gambett 24
    source: beale-1656.xml
    lines: 1874-1888
    tells_game: true

  - id: gambett-25
    title: Gambett 25
    source: beale-1656.xml
    lines: 1889-1934
    tells_game: true

  - id: gambett-26
    title: Gambett 26
    source: beale-1656.xml
    lines: 1935-1952
    tells_game: true

  - id: gambett-27
    title: Gambett 27
    source: beale-1656.xml
    lines: 1953-1962
    tells_game: true

  - id: gambett-28
    title: Gambett 28
    source: beale-1656.xml
    lines: 1963-1972
    tells_game: true

  - id: gambett-29
    title: Gambett 29
    source: beale-1656.xml
    lines: 1973-2004
    tells_game: true

  - id: gambett-30
    title: Gambett 30
    source: beale-1656.xml
    lines: 2005-2041
    tells_game: true

  - id: gambett-31
    title: Gambett 31
    source: beale-1656.xml
    lines: 2042-2074
    tells_game: true

  - id: gambett-32
    title: Gambett 32
    source: beale-1656.xml
    lines: 2075-2093
    tells_game: true

  - id: gambett-33
    title: Gambett 33
    source: beale-1656.xml
    lines: 2094-2113
    tells_game: true

  - id: gambett-34
    title: Gambett 34
    source: beale-1656.xml
    lines: 2114-2138
    tells_game: true

  - id: gambett-35
    title: Gambett 35
    source: beale-1656.xml
    lines: 2139-2159
    tells_game: true

  - id: gambett-36
    title: Gambett 36
    source: beale-1656.xml
    lines: 2160-2200
    tells_game: true

  - id: gambett-37
    title: Gambett 37
    source: beale-1656.xml
    lines: 2201-2235
    tells_game: true

  - id: gambett-38
    title: Gambett 38
    source: beale-1656.xml
    lines: 2236-2262
    tells_game: true

  - id: gambett-39
    title: Gambett 39
    source: beale-1656.xml
    lines: 2263-2306
    tells_game: true

  - id: gambett-40
    title: Gambett 40
    source: beale-1656.xml
    lines: 2307-2326
    tells_game: true

  - id: gambett-41
    title: Gambett 41
    source: beale-1656.xml
    lines: 2327-2355
    tells_game: true

  - id: gambett-42
    title: Gambett 42
    source: beale-1656.xml
    lines: 2356-2422
    tells_game: true

  - id: gambett-43
    title: Gambett 43
    source: beale-1656.xml
    lines: 2423-2468
    tells_game: true

  - id: gambett-44
    title: Gambett 44
    source: beale-1656.xml
    lines: 2469-2498
    tells_game: true

  - id: gambett-45
    title: Gambett 45
    source: beale-1656.xml
    lines: 2499-2536
    tells_game: true

  - id: gambett-46
    title: Gambett 46
    source: beale-1656.xml
    lines: 2537-2556
    tells_game: true

  - id: gambett-47
    title: Gambett 47
    source: beale-1656.xml
    lines: 2557-2590
    tells_game: true

  - id: gambett-48
    title: Gambett 48
    source: beale-1656.xml
    lines: 2591-2608
    tells_game: true

  - id: gambett-49
    title: Gambett 49
    source: beale-1656.xml
    lines: 2609-2629
    tells_game: true

  - id: gambett-50
    title: Gambett 50
    source: beale-1656.xml
    lines: 2630-2648
    tells_game: true

  - id: gambett-51
    title: Gambett 51
    source: beale-1656.xml
    lines: 2649-2662
    tells_game: true

  - id: gambett-52
    title: Gambett 52
    source: beale-1656.xml
    lines: 2663-2707
    tells_game: true

  - id: gambett-53
    title: Gambett 53
    source: beale-1656.xml
    lines: 2708-2732
    tells_game: true

  - id: gambett-54
    title: Gambett 54
    source: beale-1656.xml
    lines: 2733-2761
    tells_game: true

  - id: gambett-55
    title: Gambett 55
    source: beale-1656.xml
    lines: 2762-2802
    tells_game: true

  - id: gambett-56
    title: Gambett 56
    source: beale-1656.xml
    lines: 2803-2862
    tells_game: true

  - id: gambett-57
    title: Gambett 57
    source: beale-1656.xml
    lines: 2863-2884
    tells_game: true

  - id: gambett-58
    title: Gambett 58
    source: beale-1656.xml
    lines: 2885-2906
    tells_game: true

  - id: gambett-59
    title: Gambett 59
    source: beale-1656.xml
    lines: 2907-2937
    tells_game: true

  - id: gambett-60
    title: Gambett 60
    source: beale-1656.xml
    lines: 2938-2959
    tells_game: true

  - id: gambett-61
    title: Gambett 61
    source: beale-1656.xml
    lines: 2960-2986
    tells_game: true

  - id: gambett-62
    title: Gambett 62
    source: beale-1656.xml
    lines: 2987-3009
    tells_game: true

  - id: gambett-63
    title: Gambett 63
    source: beale-1656.xml
    lines: 3010-3060
    tells_game: true

  - id: gambett-64
    title: Gambett 64
    source: beale-1656.xml
    lines: 3061-3099
    tells_game: true

  - id: gambett-65
    title: Gambett 65
    source: beale-1656.xml
    lines: 3100-3109
    tells_game: true

  - id: gambett-66
    title: Gambett 66
    source: beale-1656.xml
    lines: 3110-3168
    tells_game: true

  - id: gambett-67
    title: Gambett 67
    source: beale-1656.xml
    lines: 3169-3205
    tells_game: true

  - id: gambett-68
    title: Gambett 68
    source: beale-1656.xml
    lines: 3206-3254
    tells_game: true

  - id: gambett-69
    title: Gambett 69
    source: beale-1656.xml
    lines: 3255-3280
    tells_game: true

  - id: gambett-70
    title: Gambett 70
    source: beale-1656.xml
    lines: 3281-3323
    tells_game: true

  - id: gambett-71
    title: Gambett 71
    source: beale-1656.xml
    lines: 3324-3352
    tells_game: true

  - id: gambett-72
    title: Gambett 72
    source: beale-1656.xml
    lines: 3353-3368
    tells_game: true

  - id: gambett-73
    title: Gambett 73
    source: beale-1656.xml
    lines: 3369-3418
    tells_game: true

  - id: gambett-74
    title: Gambett 74
    source: beale-1656.xml
    lines: 3419-3455
    tells_game: true

  - id: gambett-75
    title: Gambett 75
    source: beale-1656.xml
    lines: 3456-3479
    tells_game: true

  - id: gambett-76
    title: Gambett 76
    source: beale-1656.xml
    lines: 3480-3511
    tells_game: true

  - id: gambett-77
    title: Gambett 77
    source: beale-1656.xml
    lines: 3512-3526
    tells_game: true

  - id: gambett-78
    title: Gambett 78
    source: beale-1656.xml
    lines: 3527-3543
    tells_game: true

  - id: gambett-79
    title: Gambett 79
    source: beale-1656.xml
    lines: 3544-3581
    tells_game: true

  - id: gambett-80
    title: Gambett 80
    source: beale-1656.xml
    lines: 3582-3605
    tells_game: true

  - id: gambett-81
    title: Gambett 81
    source: beale-1656.xml
    lines: 3606-3619
    tells_game: true

  - id: gambett-82
    title: Gambett 82
    source: beale-1656.xml
    lines: 3620-3635
    tells_game: true

  - id: gambett-83
    title: Gambett 83
    source: beale-1656.xml
    lines: 3636-3655
    tells_game: true

  - id: gambett-84
    title: Gambett 84
    source: beale-1656.xml
    lines: 3656-3723
    tells_game: true

  - id: gambett-85
    title: Gambett 85
    source: beale-1656.xml
    lines: 3724-3743
    tells_game: true

  - id: gambett-86
    title: Gambett 86
    source: beale-1656.xml
    lines: 3744-3768
    tells_game: true

  - id: gambett-87
    title: Gambett 87
    source: beale-1656.xml
    lines: 3769-3813
    tells_game: true

  - id: gambett-88
    title: Gambett 88
    source: beale-1656.xml
    lines: 3814-3836
    tells_game: true

  - id: gambett-89
    title: Gambett 89
    source: beale-1656.xml
    lines: 3837-3852
    tells_game: true

  - id: gambett-90
    title: Gambett 90
    source: beale-1656.xml
    lines: 3853-3871
    tells_game: true

  - id: gambett-91
    title: Gambett 91
    source: beale-1656.xml
    lines: 3872-3889
    tells_game: true

  - id: gambett-92
    title: Gambett 92
    source: beale-1656.xml
    lines: 3890-3919
    tells_game: true

  - id: gambett-93
    title: Gambett 93
    source: beale-1656.xml
    lines: 3920-3968
    tells_game: true

  - id: gambett-94
    title: Gambett 94
    source: beale-1656.xml
    lines: 3969-3998
    tells_game: true
