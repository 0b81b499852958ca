# The built-in teams. Every city and person is fictional. docs/teams.md explains the keys.
format: 1
teams:
- id: herons
  city: Port Halyard
  name: Herons
  abbreviation: PHH
  conference: Seaboard
  colours:
    primary: "#1a62d0"
    secondary: "#bfe3ff"
  logo: heron
  stadium: harbour
  climate:
    early: {rain: 20, snow: 0, wind: 10}
    late: {rain: 25, snow: 10, wind: 20}
  coach: {name: Maren Oakhallow, passing: 1, boldness: 0}
  ratings: {run_offense: 9, pass_offense: 12, run_defense: 9, pass_defense: 10, special_teams: 10}
  roster:
    quarterback: Anselm Wrayburn
    runners: [Dov Tarrowick, Kip Ossery]
    receivers: [Remy Oduvane, Lucan Fenmarsh, Ivo Marrowby]
    defenders: [Bram Holloquist, Osei Drummock, Tavish Korrow]
    kicker: Pell Vantry
    punter: Ned Sallowby
    returner: Zeke Larkhollow

- id: monarchs
  city: Kingsmarch
  name: Monarchs
  abbreviation: KGM
  conference: Seaboard
  colours:
    primary: "#5b2a9d"
    secondary: "#ffcb38"
  logo: crown
  stadium: city
  climate:
    early: {rain: 15, snow: 0, wind: 5}
    late: {rain: 15, snow: 15, wind: 10}
  coach: {name: Aldous Penvarden, passing: 0, boldness: 1}
  ratings: {run_offense: 14, pass_offense: 15, run_defense: 12, pass_defense: 13, special_teams: 12}
  roster:
    quarterback: Lucian Devereaul
    runners: [Tycho Brandmere, Omar Quillane]
    receivers: [Jalen Castavere, Percy Aldwinter, Nico Sarrabel]
    defenders: [Magnus Thornquay, Idris Valcourne, Cato Wexmoor]
    kicker: Basil Orrendale
    punter: Hugh Tamberlin
    returner: Rio Galliver

- id: admirals
  city: Gullhaven
  name: Admirals
  abbreviation: GUL
  conference: Seaboard
  colours:
    primary: "#16306e"
    secondary: "#f0c987"
  logo: anchor
  stadium: harbour
  climate:
    early: {rain: 25, snow: 0, wind: 25}
    late: {rain: 30, snow: 10, wind: 35}
  coach: {name: Horatia Stennick, passing: -1, boldness: -2}
  ratings: {run_offense: 10, pass_offense: 8, run_defense: 12, pass_defense: 12, special_teams: 14}
  roster:
    quarterback: Conrad Bellwharf
    runners: [Amos Keelover, Teo Marlinspey]
    receivers: [Darius Foxcombe, Ansel Rudgeway, Levi Corsandy]
    defenders: [Boone Hawserly, Kwame Storrick, Piet Vandermoor]
    kicker: Ellis Truewater
    punter: Joss Capstaine
    returner: Finn Skerrow

- id: machinists
  city: Brasswick
  name: Machinists
  abbreviation: BRW
  conference: Seaboard
  colours:
    primary: "#96600a"
    secondary: "#ffe08a"
  logo: gear
  stadium: city
  climate:
    early: {rain: 15, snow: 0, wind: 5}
    late: {rain: 10, snow: 30, wind: 10}
  coach: {name: Walt Grubenhall, passing: -3, boldness: -1}
  ratings: {run_offense: 15, pass_offense: 6, run_defense: 14, pass_defense: 9, special_teams: 9}
  roster:
    quarterback: Stan Kovarrick
    runners: [Moose Dunhammer, Andre Pistorell]
    receivers: [Cal Rivetson, Benny Lathewood, Yusuf Tarnley]
    defenders: [Bruno Steggart, Deke Ironmoor, Marek Zolvane]
    kicker: Gus Tinnerby
    punter: Lou Sprockett
    returner: Dash Millgrave

- id: makos
  city: Corala Bay
  name: Makos
  abbreviation: CBM
  conference: Seaboard
  colours:
    primary: "#0878a0"
    secondary: "#ffb199"
  logo: shark
  stadium: beach
  climate:
    early: {rain: 30, snow: 0, wind: 10}
    late: {rain: 10, snow: 0, wind: 10}
  coach: {name: Sunny Delmarro, passing: 3, boldness: 2}
  ratings: {run_offense: 7, pass_offense: 17, run_defense: 7, pass_defense: 11, special_teams: 10}
  roster:
    quarterback: Kai Solvarro
    runners: [Dante Reefley, Paulo Marisande]
    receivers: [Zion Calloree, Tiago Swellby, Micah Lanaroa]
    defenders: [Rafe Finnegal, Manu Teverro, Cruz Baymont]
    kicker: Enzo Palmerine
    punter: Skip Dorrado
    returner: Jett Wavelin

- id: krakens
  city: Saltmere
  name: Krakens
  abbreviation: SLT
  conference: Seaboard
  colours:
    primary: "#006b66"
    secondary: "#7df0cf"
  logo: kraken
  stadium: beach
  climate:
    early: {rain: 35, snow: 0, wind: 15}
    late: {rain: 45, snow: 0, wind: 20}
  coach: {name: Ingrid Mossvale, passing: 0, boldness: -1}
  ratings: {run_offense: 6, pass_offense: 7, run_defense: 11, pass_defense: 14, special_teams: 7}
  roster:
    quarterback: Ewan Brinecott
    runners: [Malik Fathomer, Rory Kelpwick]
    receivers: [Soren Tidewell, Abel Murrowe, Nash Corrivan]
    defenders: [Ozias Deepling, Thane Gullivar, Jabari Inkster]
    kicker: Linus Shoalby
    punter: Barney Drennock
    returner: Wes Eddylane

- id: owls
  city: Elderwick
  name: Owls
  abbreviation: ELD
  conference: Seaboard
  colours:
    primary: "#741a3a"
    secondary: "#f6ddb0"
  logo: owl
  stadium: forest
  climate:
    early: {rain: 20, snow: 0, wind: 5}
    late: {rain: 20, snow: 20, wind: 5}
  coach: {name: Prosper Quillfeld, passing: 1, boldness: 3}
  ratings: {run_offense: 7, pass_offense: 10, run_defense: 6, pass_defense: 9, special_teams: 11}
  roster:
    quarterback: Felix Abernault
    runners: [Hollis Vellumby, Sami Orchardine]
    receivers: [Quentin Larkspire, Theo Inglemoor, Arjun Pellerane]
    defenders: [Edmund Talonby, Niles Harrowick, Chidi Westerlow]
    kicker: Ambrose Tuttlewick
    punter: Cyril Nocturne
    returner: Robin Ashwhistle

- id: dynamos
  city: New Arden
  name: Dynamos
  abbreviation: NAD
  conference: Seaboard
  colours:
    primary: "#363b46"
    secondary: "#e4f53a"
  logo: bolt
  stadium: dome
  climate:
    early: {rain: 15, snow: 0, wind: 10}
    late: {rain: 15, snow: 20, wind: 10}
  coach: {name: Tess Amperly, passing: 2, boldness: 1}
  ratings: {run_offense: 8, pass_offense: 9, run_defense: 6, pass_defense: 6, special_teams: 9}
  roster:
    quarterback: Jax Voltaine
    runners: [Desmond Arclow, Kenji Farradine]
    receivers: [Trey Lumenor, Ezra Coilby, Marco Zephrane]
    defenders: [Duke Ohmsted, Tariq Gridwell, Vince Teslow]
    kicker: Sid Kilovar
    punter: Artie Fusewick
    returner: Flash Okorrin

- id: foxes
  city: Cinder Ridge
  name: Foxes
  abbreviation: CRF
  conference: Frontier
  colours:
    primary: "#c8461a"
    secondary: "#ffd9a8"
  logo: fox
  stadium: mountain
  climate:
    early: {rain: 10, snow: 0, wind: 10}
    late: {rain: 5, snow: 25, wind: 15}
  coach: {name: Dell Harrowgale, passing: -1, boldness: 1}
  ratings: {run_offense: 11, pass_offense: 9, run_defense: 10, pass_defense: 10, special_teams: 10}
  roster:
    quarterback: Corwin Ashgrave
    runners: [Mateo Brindlow, Juno Kessarine]
    receivers: [Tobin Emberly, Kofi Quarrell, Arlo Zennick]
    defenders: [Gunnar Slatewood, Ike Moravane, Rufus Tolliwick]
    kicker: Milo Flintock
    punter: Otis Penhallow
    returner: Cass Yarrowgate

- id: wolves
  city: Frostholm
  name: Wolves
  abbreviation: FRO
  conference: Frontier
  colours:
    primary: "#4a6285"
    secondary: "#d6f1ff"
  logo: wolf
  stadium: mountain
  climate:
    early: {rain: 10, snow: 10, wind: 10}
    late: {rain: 0, snow: 60, wind: 15}
  coach: {name: Sigrun Valdersen, passing: -1, boldness: 0}
  ratings: {run_offense: 13, pass_offense: 9, run_defense: 16, pass_defense: 14, special_teams: 10}
  roster:
    quarterback: Anders Rimeholt
    runners: [Torben Skallery, Elias Norrowind]
    receivers: [Mikko Halvane, Dorian Sleetby, Lars Evenfrost]
    defenders: [Ulric Graymantle, Bjorn Tundrell, Amari Winterlow]
    kicker: Nils Icklefjord
    punter: Oskar Drifton
    returner: Leif Snowmarch

- id: comets
  city: Vesper City
  name: Comets
  abbreviation: VCC
  conference: Frontier
  colours:
    primary: "#a81c7c"
    secondary: "#ffd36e"
  logo: comet
  stadium: dome
  climate:
    early: {rain: 10, snow: 0, wind: 10}
    late: {rain: 10, snow: 10, wind: 15}
  coach: {name: Orla Starbeck, passing: 2, boldness: 3}
  ratings: {run_offense: 13, pass_offense: 16, run_defense: 9, pass_defense: 9, special_teams: 11}
  roster:
    quarterback: Orion Maddrake
    runners: [Xavier Novarre, Bo Perihale]
    receivers: [Cosmo Halleran, Tyrese Aldebar, Luca Zenithy]
    defenders: [Rex Umbrell, Jamal Corvane, Anton Meridow]
    kicker: Leo Parsekian
    punter: Neil Apogey
    returner: Sky Vegarro

- id: bison
  city: Wheatlock
  name: Bison
  abbreviation: WHT
  conference: Frontier
  colours:
    primary: "#5a3620"
    secondary: "#f2b85c"
  logo: bison
  stadium: prairie
  climate:
    early: {rain: 10, snow: 0, wind: 25}
    late: {rain: 5, snow: 25, wind: 30}
  coach: {name: Hank Sodderby, passing: -2, boldness: -2}
  ratings: {run_offense: 16, pass_offense: 8, run_defense: 13, pass_defense: 10, special_teams: 8}
  roster:
    quarterback: Clay Haverstead
    runners: [Tank Burlowe, Eli Threshwell]
    receivers: [Wade Millicott, Jonah Ryegate, Colt Fallowby]
    defenders: [Buck Stampley, Moses Grainholt, Earl Yokeland]
    kicker: Clem Barlewood
    punter: Virgil Siloway
    returner: Reed Pradery

- id: scorpions
  city: Sol Quemado
  name: Scorpions
  abbreviation: SQS
  conference: Frontier
  colours:
    primary: "#b3121f"
    secondary: "#ffc24a"
  logo: scorpion
  stadium: desert
  climate:
    early: {rain: 0, snow: 0, wind: 15}
    late: {rain: 5, snow: 0, wind: 15}
  coach: {name: Inez Calderosa, passing: 0, boldness: 2}
  ratings: {run_offense: 9, pass_offense: 8, run_defense: 13, pass_defense: 12, special_teams: 9}
  roster:
    quarterback: Rafael Ardenza
    runners: [Nando Quemarro, Tyrell Dunecroft]
    receivers: [Iker Solazar, Devin Mirragio, Paz Arroyal]
    defenders: [Santos Aguijon, Brock Calichey, Emeka Sandrake]
    kicker: Chuy Verandez
    punter: Hal Drywash
    returner: Lalo Centellar

- id: stags
  city: Pinehollow
  name: Stags
  abbreviation: PIN
  conference: Frontier
  colours:
    primary: "#124d24"
    secondary: "#e9d9a6"
  logo: stag
  stadium: forest
  climate:
    early: {rain: 30, snow: 0, wind: 5}
    late: {rain: 25, snow: 30, wind: 5}
  coach: {name: Angus Fernleigh, passing: -1, boldness: -3}
  ratings: {run_offense: 10, pass_offense: 8, run_defense: 9, pass_defense: 8, special_teams: 12}
  roster:
    quarterback: Rowan Aldercott
    runners: [Garrick Mossop, Isaiah Birchell]
    receivers: [Heath Tamarrack, Owen Larchmere, Koa Brackenby]
    defenders: [Bear Timberlow, Alden Sprucewick, Femi Oakenshaw]
    kicker: Perrin Glenhart
    punter: Doug Firrow
    returner: Wren Thickett

- id: twisters
  city: Galeford
  name: Twisters
  abbreviation: GAL
  conference: Frontier
  colours:
    primary: "#5f6e14"
    secondary: "#f4f1c9"
  logo: twister
  stadium: prairie
  climate:
    early: {rain: 15, snow: 0, wind: 40}
    late: {rain: 10, snow: 10, wind: 50}
  coach: {name: Dusty Vanecroft, passing: 1, boldness: 2}
  ratings: {run_offense: 6, pass_offense: 11, run_defense: 7, pass_defense: 7, special_teams: 9}
  roster:
    quarterback: Wyatt Squallen
    runners: [Deon Gustavey, Pete Whirlow]
    receivers: [Chase Funnelly, Ty Derechio, Amir Skyrrow]
    defenders: [Hoss Cellardine, Grady Hailstrom, Lamar Windrush]
    kicker: Orville Breezeby
    punter: Chet Anvilly
    returner: Zane Flurrick

- id: rattlers
  city: Ocotilla
  name: Rattlers
  abbreviation: OCO
  conference: Frontier
  colours:
    primary: "#23802b"
    secondary: "#ffe9a3"
  logo: snake
  stadium: desert
  climate:
    early: {rain: 5, snow: 0, wind: 10}
    late: {rain: 0, snow: 0, wind: 20}
  coach: {name: Boyd Tumblewick, passing: 0, boldness: -1}
  ratings: {run_offense: 6, pass_offense: 7, run_defense: 6, pass_defense: 6, special_teams: 9}
  roster:
    quarterback: Cody Mesquitt
    runners: [Ramon Sidewell, Otto Cholland]
    receivers: [Jesse Diamante, Kade Yuccaro, Noel Basker]
    defenders: [Gil Fangmere, Tomas Coyle-Varra, Huck Gravelly]
    kicker: Ernie Saguarre
    punter: Slim Adoberry
    returner: Pico Rattigale
