"""The league's weekly newspaper. An issue is worked out from the results whenever it is read.

The `facts` holds a week's facts. `games`, `race`, `playoffs` and `preview` find each `item` in
them, `issue` ranks those, and the `writer` puts them into words.
"""
