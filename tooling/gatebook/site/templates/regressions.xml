{% macro feed(name, id, self_url, page_url, updated, entries) %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Regressions: {{ name }}</title>
<id>{{ id }}</id>
<link rel="self" href="{{ self_url }}"/>
<link href="{{ page_url }}"/>
<updated>{{ updated }}</updated>
<author><name>{{ name }}</name></author>
{% for event, title, text in entries %}
<entry>
<title type="text">{{ event.standing|capitalize ~ ": " if event.standing != "open" }}{{ title }}</title>
<id>urn:gatebook:{{ (event.before if event.kind == "creep" else event.after).id|urlencode }}:{{ event.kind }}</id>
<link href="{{ page_url }}#{{ event.kind }}--{{ event.after.id|urlencode }}"/>
<updated>{{ event.updated }}</updated>
<category term="{{ event.standing }}"/>
<content type="text">{{ text }}</content>
</entry>
{% endfor %}
</feed>
{% endmacro %}
