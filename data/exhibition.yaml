# The two teams of an exhibition game. The player is the home team. Everyone here is fictional.
# White text is written on each colour, so keep them dark. The first of each group is its star.
home:
  city: Port Halyard
  name: Herons
  colour: "#1a62d0"
  roster:
    quarterback: Anselm Wrayburn
    runners: [Dov Tarrowick, Kip Ossery]
    receivers: [Remy Oduvane, Lucan Fenmarsh, Ivo Marrowby]
    defenders: [Bram Holloquist, Osei Drummock, Tavish Korrow]
    kicker: Pell Vantry
    punter: Ned Sallowby
    returner: Zeke Larkhollow
away:
  city: Cinder Ridge
  name: Foxes
  colour: "#c8461a"
  roster:
    quarterback: Corwin Ashgrave
    runners: [Mateo Brindlow, Juno Kessarine]
    receivers: [Tobin Emberly, Kofi Quarrell, Arlo Zennick]
    defenders: [Gunnar Slatewood, Ike Moravane, Rufus Tolliwick]
    kicker: Milo Flintock
    punter: Otis Penhallow
    returner: Cass Yarrowgate
