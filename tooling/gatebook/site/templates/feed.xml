{% from "log.html" import body, target %}
{% macro feed(name, id, self_url, log_url, updated, entries, away) %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Corrections: {{ name }}</title>
<id>{{ id }}</id>
<link rel="self" href="{{ self_url }}"/>
<link href="{{ log_url }}"/>
<updated>{{ updated }}</updated>
<author><name>{{ name }}</name></author>
{% for record, note in entries %}
<entry>
<title type="text">{{ "Undone: " if note.undone else "Since put in doubt: " if note.flag == "concern" else "Since corrected: " if note.flag }}{{ note.kind|capitalize }}{{ " (%s)"|format(note.replication.outcome) if note.replication }} of {{ note.date }}: {{ record.title|noted(record.title_flag) }}</title>
<id>urn:gatebook:{{ record.id|urlencode }}:{{ note.id|urlencode }}</id>
<link href="{{ away.url(record.id) }}#{{ note.at|anchor|urlencode }}"/>
<updated>{{ note.updated }}</updated>
<category term="{{ note.kind }}"/>
{% if note.author %}
<author><name>{{ note.author }}</name></author>
{% endif %}
{% set undone = "No longer in effect: undone on %s. "|format(note.undone[:10]) if note.undone else "" %}
<content type="html">{{ undone }}{{ (target(record.id, record.id, note, away) + body(record.id, note, away))|forceescape }}</content>
</entry>
{% endfor %}
</feed>
{% endmacro %}
