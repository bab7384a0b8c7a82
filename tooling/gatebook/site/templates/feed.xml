{% from "log.html" import body %}
{% macro feed(name, id, self_url, log_url, updated, entries, url, html) %}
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
<title type="text">{{ "Undone: " if note.undone else "Since corrected: " if note.corrected }}{{ note.kind|capitalize }} of {{ note.date }}: {{ record.title }}{{ " (title: %s)"|format(record.title_flag) if record.title_flag }}</title>
<id>urn:gatebook:{{ record.id|urlencode }}:{{ note.id|urlencode }}</id>
<link href="{{ url(record.id) }}#{{ note.at|anchor|urlencode }}"/>
<updated>{{ note.undone or note.written }}</updated>
<category term="{{ note.kind }}"/>
{% if note.author %}
<author><name>{{ note.author }}</name></author>
{% endif %}
{% set undone = "No longer in effect: undone on %s. "|format(note.undone[:10]) if note.undone else "" %}
<content type="html">{{ undone }}{{ body(record, note, url, html)|forceescape }}</content>
</entry>
{% endfor %}
</feed>
{% endmacro %}
