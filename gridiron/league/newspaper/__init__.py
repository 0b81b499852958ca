"""The league's weekly newspaper. An issue is worked out from the results whenever it is read.

`facts` holds what is known in a week. `games`, `playoffs` and `preview` find the news in it,
`issue` ranks that, and `writer` puts it into words.
"""
