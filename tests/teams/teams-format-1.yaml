# A teams file as a person might write it. Every later version must still read it.
format: 1
teams:
  - &usual
    id: otters
    city: Île Verdelle
    name: Otters
    abbreviation: IV
    conference: North
    colours: {primary: "#0B5C6B", secondary: "#F2D7A0"}
    logo: anchor
    stadium: harbour
    climate: {early: {}, late: {snow: 40}}
    coach: {name: Zoë O'Harrowmere, boldness: 2}
    ratings: {run_offense: 20, pass_offense: 1, run_defense: 10, pass_defense: 10, special_teams: 10}
    roster:
      quarterback: J. T. Wendlow
      runners: [Abe Corrowin]
      receivers: [Lem Ashby-Voss, Cy Dorrick]
      defenders: [Max Umberly, Rod Pellick, Gil Strannow]
      kicker: Tam Ferrowick
      punter: Tam Ferrowick
      returner: Cy Dorrick
  - {<<: *usual, id: badgers, name: Badgers, abbreviation: BAD}
  - {<<: *usual, id: cranes, name: Cranes, abbreviation: CRA}
  - {<<: *usual, id: drakes, name: Drakes, abbreviation: DRA}
  - {<<: *usual, id: eels, name: Eels, abbreviation: EEL}
  - {<<: *usual, id: finches, name: Finches, abbreviation: FIN}
  - {<<: *usual, id: geckos, name: Geckos, abbreviation: GEC}
  - {<<: *usual, id: hares, name: Hares, abbreviation: HAR}
  - {<<: *usual, id: ibises, name: Ibises, abbreviation: IBI, conference: South}
  - {<<: *usual, id: jackals, name: Jackals, abbreviation: JAC, conference: South}
  - {<<: *usual, id: kites, name: Kites, abbreviation: KIT, conference: South}
  - {<<: *usual, id: lynxes, name: Lynxes, abbreviation: LYN, conference: South}
  - {<<: *usual, id: moles, name: Moles, abbreviation: MOL, conference: South}
  - {<<: *usual, id: newts, name: Newts, abbreviation: NEW, conference: South}
  - {<<: *usual, id: orcas, name: Orcas, abbreviation: ORC, conference: South}
  - {<<: *usual, id: pikes, name: Pikes, abbreviation: PIK, conference: South}
